// Imports .battenspline files in the Unity editor. It needs BattenSplines.cs. MIT licence.

#if UNITY_EDITOR
using System;
using System.IO;
using UnityEditor.AssetImporters;
using UnityEngine;

namespace Batten
{
    [ScriptedImporter(3, "battenspline")]
    public class BattenSplineImporter : ScriptedImporter
    {
        public override void OnImportAsset(AssetImportContext context)
        {
            try
            {
                GameObject root = BattenSplines.Create(File.ReadAllText(context.assetPath),
                                                       Path.GetFileNameWithoutExtension(context.assetPath));
                context.AddObjectToAsset("splines", root);
                context.SetMainObject(root);
            }
            catch (Exception error) when (error is FormatException || error is ArgumentException)
            {
                context.LogImportError(context.assetPath + ": " + error.Message);
            }
        }
    }
}
#endif
