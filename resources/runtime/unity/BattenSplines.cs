// Turns Batten's Unity export into splines of Unity's Splines package (com.unity.splines 2.2 or later).
// With this file, BattenSplineImporter.cs and BattenMarker.cs under Assets, a .battenspline file imports as a prefab
// with a SplineContainer for each spline. A channel is the spline's float data of that name, and a marker is a child
// with a BattenMarker. Splines that have junctions share one container, since only there can knots be linked.
// At run time, or for a .json file, call BattenSplines.Create. MIT licence.

using System;
using System.Collections.Generic;
using Unity.Mathematics;
using UnityEngine;
using UnityEngine.Splines;

namespace Batten
{
    public static class BattenSplines
    {
        /// <summary>The key of the float4 spline data that holds each knot's scale: x right, y up, z along.</summary>
        public const string ScaleKey = "Scale";

        // Setting one knot's mode makes Unity visit every knot, so a longer spline keeps them all Broken. Its shape is
        // the same.
        const int MostKnotsWithModes = 2000;

        // JsonUtility assigns these fields.
#pragma warning disable 649
        [Serializable]
        class KnotRecord
        {
            public Vector3 position;
            public Vector3 tangentIn;
            public Vector3 tangentOut;
            public Quaternion rotation;
            public Vector3 scale;
            public string mode;
        }

        [Serializable]
        class PointRecord
        {
            public float t;
            public float value;
        }

        [Serializable]
        class ChannelRecord
        {
            public string name;
            public PointRecord[] points;
        }

        [Serializable]
        class MarkerRecord
        {
            public string name;
            public float distance;
            public Vector3 position;
            public Quaternion rotation;
            public string value;
        }

        [Serializable]
        class SplineRecord
        {
            public string name;
            public bool closed;
            public KnotRecord[] knots;
            public ChannelRecord[] channels;
            public MarkerRecord[] markers;
        }

        [Serializable]
        class LinkRecord
        {
            public int spline; // Its place in the file.
            public int knot;
        }

        [Serializable]
        class JunctionRecord
        {
            public LinkRecord[] knots;
        }

        [Serializable]
        class FileRecord
        {
            public string format;
            public int version;
            public SplineRecord[] splines;
            public JunctionRecord[] junctions;
        }
#pragma warning restore 649

        /// <summary>
        /// A new object with a child for each spline in the file's text. Splines that have junctions are in the container
        /// of the child "Network" instead, whose own children have their names and markers, in the same order.
        /// </summary>
        public static GameObject Create(string json, string name)
        {
            FileRecord file = JsonUtility.FromJson<FileRecord>(json);
            if (file == null || file.format != "batten-unity")
                throw new FormatException("This is not a Batten export for Unity. Export with --engine=unity.");
            if (file.version > 1)
                throw new FormatException("This file is from a newer Batten. Update BattenSplines.cs.");

            var root = new GameObject(name);
            JunctionRecord[] junctions = file.junctions ?? Array.Empty<JunctionRecord>();
            var joined = new SortedSet<int>();
            foreach (JunctionRecord junction in junctions)
                joined.UnionWith(Array.ConvertAll(junction.knots, link => link.spline));
            for (int i = 0; i < file.splines.Length; i++)
            {
                if (!joined.Contains(i))
                    AddHolder(root, file.splines[i]).AddComponent<SplineContainer>().Spline = ToSpline(file.splines[i]);
            }
            if (joined.Count > 0)
                AddNetwork(root, file, new List<int>(joined));
            return root;
        }

        /// <summary>A channel's value at so many metres along a spline, or the fallback if it is absent.</summary>
        public static float Channel(Spline spline, string name, float distance, float fallback = 0)
        {
            if (!spline.TryGetFloatData(name, out SplineData<float> data))
                return fallback;
            float length = spline.GetLength();
            return data.Evaluate(spline, length > 0 ? distance / length : 0, PathIndexUnit.Normalized,
                                 new UnityEngine.Splines.Interpolators.LerpFloat());
        }

        static GameObject AddChild(GameObject parent, string name)
        {
            var child = new GameObject(name);
            child.transform.SetParent(parent.transform, false);
            return child;
        }

        static GameObject AddHolder(GameObject parent, SplineRecord record)
        {
            GameObject holder = AddChild(parent, record.name);
            foreach (MarkerRecord marker in record.markers ?? Array.Empty<MarkerRecord>())
                AddMarker(holder, marker);
            return holder;
        }

        // `joined` has the splines' places in the file, in order.
        static void AddNetwork(GameObject root, FileRecord file, List<int> joined)
        {
            GameObject network = AddChild(root, "Network");
            foreach (int place in joined)
                AddHolder(network, file.splines[place]);
            SplineContainer container = network.AddComponent<SplineContainer>();
            container.Splines = joined.ConvertAll(place => ToSpline(file.splines[place]));
            foreach (JunctionRecord junction in file.junctions)
            {
                SplineKnotIndex[] knots = Array.ConvertAll(
                    junction.knots, link => new SplineKnotIndex(joined.BinarySearch(link.spline), link.knot));
                for (int i = 1; i < knots.Length; i++)
                    container.KnotLinkCollection.Link(knots[0], knots[i]);
            }
        }

        static void AddMarker(GameObject parent, MarkerRecord record)
        {
            GameObject child = AddChild(parent, record.name);
            child.transform.localPosition = record.position;
            child.transform.localRotation = record.rotation;
            BattenMarker marker = child.AddComponent<BattenMarker>();
            marker.Distance = record.distance;
            marker.Value = record.value;
        }

        static Spline ToSpline(SplineRecord record)
        {
            // Adding knots one at a time would take time by the square of their number.
            var spline = new Spline(
                Array.ConvertAll(record.knots, k => new BezierKnot(k.position, k.tangentIn, k.tangentOut, k.rotation)),
                record.closed);
            // Knots start as Broken. The automatic modes would replace the tangents, and with them the shape.
            if (record.knots.Length <= MostKnotsWithModes)
            {
                for (int i = 0; i < record.knots.Length; i++)
                {
                    if (record.knots[i].mode == "Continuous")
                        spline.SetTangentModeNoNotify(i, TangentMode.Continuous);
                }
            }

            SplineData<float4> scales = spline.GetOrCreateFloat4Data(ScaleKey);
            scales.PathIndexUnit = PathIndexUnit.Knot;
            for (int i = 0; i < record.knots.Length; i++)
                scales.Add(i, new float4(record.knots[i].scale, 0));

            foreach (ChannelRecord channel in record.channels ?? Array.Empty<ChannelRecord>())
            {
                SplineData<float> data = spline.GetOrCreateFloatData(channel.name);
                data.PathIndexUnit = PathIndexUnit.Normalized;
                foreach (PointRecord point in channel.points)
                    data.Add(point.t, point.value);
            }
            return spline;
        }
    }
}
