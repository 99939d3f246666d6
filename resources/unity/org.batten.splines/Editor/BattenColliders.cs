// Turns the collider meshes in an FBX from Batten into Mesh Colliders, since Unity has no naming rule for those.
// MIT licence.

using UnityEditor;
using UnityEngine;

namespace Batten
{
    public sealed class BattenColliders : AssetPostprocessor
    {
        void OnPostprocessModel(GameObject root)
        {
            foreach (MeshRenderer renderer in root.GetComponentsInChildren<MeshRenderer>(true))
            {
                // By the material, since other programs' meshes may have names like those of Batten's colliders.
                if (renderer.sharedMaterial == null || renderer.sharedMaterial.name != "Batten_collider")
                    continue;
                GameObject node = renderer.gameObject;
                MeshFilter filter = node.GetComponent<MeshFilter>();
                node.AddComponent<MeshCollider>().sharedMesh = filter.sharedMesh;
                Object.DestroyImmediate(renderer);
                Object.DestroyImmediate(filter);
            }
        }
    }
}
