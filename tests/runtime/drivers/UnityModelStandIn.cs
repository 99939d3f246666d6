// As much of Unity's documented API as the collider importer uses, and a program that imports NAME:MATERIAL nodes.

using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine;

namespace UnityEngine
{
    public class Object
    {
        public string name;
        public static void DestroyImmediate(Object target) => ((Component)target).gameObject.components.Remove(target);
    }

    public class Mesh : Object { }
    public class Material : Object { }
    public class Component : Object { public GameObject gameObject; }
    public class MeshRenderer : Component { public Material sharedMaterial; }
    public class MeshFilter : Component { public Mesh sharedMesh; }
    public class MeshCollider : Component { public Mesh sharedMesh; }

    public class GameObject : Object
    {
        public readonly List<Object> components = new List<Object>();
        public readonly List<GameObject> children = new List<GameObject>();
        public T GetComponent<T>() => components.OfType<T>().FirstOrDefault();
        public T[] GetComponentsInChildren<T>(bool includeInactive) => children.Select(c => c.GetComponent<T>()).ToArray();

        public T AddComponent<T>() where T : Component, new()
        {
            components.Add(new T { gameObject = this });
            return (T)components.Last();
        }
    }
}

namespace UnityEditor
{
    public class AssetPostprocessor { }
}

static class Program
{
    static void Main(string[] nodes)
    {
        var root = new GameObject();
        foreach (string[] names in nodes.Select(node => node.Split(':')))
        {
            var node = new GameObject { name = names[0] };
            node.AddComponent<MeshFilter>().sharedMesh = new Mesh { name = names[0] };
            node.AddComponent<MeshRenderer>().sharedMaterial = new Material { name = names[1] };
            root.children.Add(node);
        }
        typeof(Batten.BattenColliders).GetMethod("OnPostprocessModel", BindingFlags.NonPublic | BindingFlags.Instance)
            .Invoke(new Batten.BattenColliders(), new object[] { root });
        foreach (GameObject node in root.children)
            Console.WriteLine($"{node.components.Last().GetType().Name} of {node.components.Count} " +
                              node.GetComponent<MeshCollider>()?.sharedMesh.name);
    }
}
