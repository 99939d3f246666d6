// As much of Unity's documented API as the importers use, and a program that imports each file given.

using System;
using System.Collections.Generic;
using System.Reflection;
using UnityEditor;
using UnityEditor.AssetImporters;
using UnityEngine;
using UnityEngine.Splines;

namespace UnityEngine
{
    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public override string ToString() => $"({x:0.##}, {y:0.##}, {z:0.##})";
    }

    public struct Quaternion
    {
        public float x, y, z, w;
        string description;
        public static Quaternion LookRotation(Vector3 forward, Vector3 upwards) =>
            new Quaternion { description = $"facing {forward}, up {upwards}" };
        public override string ToString() => description;
    }

    public class Asset { } // Unity calls it Object.

    public class ScriptableObject : Asset
    {
        public static T CreateInstance<T>() where T : ScriptableObject, new() => new T();
    }

    public enum FilterMode { Bilinear, Point }

    public class SerializeField : Attribute { }
    public class HideInInspector : Attribute { }
    public class PreferBinarySerialization : Attribute { }
}

namespace UnityEditor
{
    public enum TextureImporterNPOTScale { ToNearest, None }
    public enum TextureImporterCompression { Compressed, Uncompressed }
    public enum TextureImporterFormat { Automatic, RGBAFloat }
    public class TextureImporterPlatformSettings { public TextureImporterFormat format; }
    public class AssetPostprocessor { }

    public class AssetImporter
    {
        static readonly Dictionary<string, AssetImporter> all = new Dictionary<string, AssetImporter>();
        public string assetPath;
        public static AssetImporter GetAtPath(string path) =>
            all.TryGetValue(path, out var found) ? found : all[path] = new TextureImporter { assetPath = path };
    }

    public class TextureImporter : AssetImporter
    {
        public int maxTextureSize = 2048;
        public TextureImporterNPOTScale npotScale;
        public TextureImporterCompression textureCompression;
        public FilterMode filterMode;
        public bool mipmapEnabled = true, sRGBTexture = true, alphaIsTransparency;
        TextureImporterFormat format;

        public TextureImporterPlatformSettings GetDefaultPlatformTextureSettings() =>
            new TextureImporterPlatformSettings { format = format };
        public void SetPlatformTextureSettings(TextureImporterPlatformSettings settings) => format = settings.format;

        public void SaveAndReimport()
        {
            Console.WriteLine($"{assetPath} again: {maxTextureSize} {npotScale} {textureCompression} {format} " +
                              $"{filterMode}, mipmaps {mipmapEnabled}, sRGB {sRGBTexture}");
            Program.AfterImporting(assetPath);
        }
    }
}

namespace UnityEditor.AssetImporters
{
    public class ScriptedImporterAttribute : Attribute
    {
        public ScriptedImporterAttribute(int version, string extension) { }
    }

    public abstract class ScriptedImporter
    {
        public abstract void OnImportAsset(AssetImportContext context);
    }

    public class AssetImportContext
    {
        public string assetPath;
        public Asset mainObject;
        Asset added;
        public void AddObjectToAsset(string identifier, Asset asset) => added = asset;
        public void SetMainObject(Asset asset) => mainObject = asset == added ? asset : null;
        public void LogImportError(string message) => Console.WriteLine(message);
    }
}

static class Program
{
    public static void AfterImporting(string path) =>
        typeof(Batten.BattenTextureSettings).GetMethod("OnPostprocessAllAssets", BindingFlags.NonPublic | BindingFlags.Static)
            .Invoke(null, new object[] { new[] { path }, new string[0], new string[0], new string[0] });

    static void Describe(GameObject holder)
    {
        var container = (SplineContainer)holder.component;
        foreach (SplineKnotIndex[] link in container.KnotLinkCollection)
        {
            Console.WriteLine("link|" + string.Join("|", Array.ConvertAll(link, end => holder.transform.children[end.Spline].name +
                " " + container.Splines[end.Spline].knots[end.Knot].description.Split(')')[0] + ")")));
        }
        Spline spline = container.Spline;
        if (spline == null)
            return;
        Console.WriteLine($"{holder.name}: {spline}");
        foreach (string name in spline.floats.Keys)
        {
            for (float distance = -20.25f; distance < 120; distance++)
                Console.WriteLine($"channel|{name}|{distance}|{Batten.BattenSplines.Channel(spline, name, distance)}");
        }
        foreach (GameObject child in holder.transform.children)
        {
            var marker = (Batten.BattenMarker)child.component;
            Vector3 p = child.transform.localPosition;
            Quaternion q = child.transform.localRotation;
            Console.WriteLine($"marker|{child.name}|{marker.Value}|{marker.Distance}|{p.x}|{p.y}|{p.z}|{q.w}|{q.x}|{q.y}|{q.z}");
        }
    }

    static void Main(string[] paths)
    {
        foreach (string path in paths)
        {
            AfterImporting(path);
            var context = new AssetImportContext { assetPath = path };
            if (path.EndsWith(".btable"))
                new Batten.BattenTableImporter().OnImportAsset(context);
            if (path.EndsWith(".battenspline"))
                new Batten.BattenSplineImporter().OnImportAsset(context);
            if (context.mainObject is GameObject root)
            {
                foreach (GameObject child in root.transform.children)
                    Describe(child);
            }
            if (context.mainObject is Batten.BattenTableAsset asset)
            {
                Batten.Frame frame = asset.Table.Splines[0].Nearest(new Vector3(-6, 0, 0));
                Console.WriteLine($"at {(Vector3)frame.Position}, right {(Vector3)frame.Right}, {frame.Rotation}");
            }
        }
    }
}
