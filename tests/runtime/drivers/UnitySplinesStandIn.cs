// As much of the API of Unity and its Splines package as the spline importer uses, beside UnityStandIn.cs.
// Its Spline has no Add, which in Unity visits every knot.

using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;
using Unity.Mathematics;

namespace Unity.Mathematics
{
    public struct float4
    {
        public UnityEngine.Vector3 xyz;
        public float4(UnityEngine.Vector3 xyz, float w) { this.xyz = xyz; }
    }
}

namespace UnityEngine
{
    public class Transform
    {
        public GameObject gameObject;
        public Vector3 localPosition;
        public Quaternion localRotation;
        public List<GameObject> children = new List<GameObject>();
        public void SetParent(Transform parent, bool worldPositionStays) => parent.children.Add(gameObject);
    }

    public class MonoBehaviour { }

    public class GameObject : Asset
    {
        public string name;
        public Transform transform;
        public object component;
        public GameObject(string name) { this.name = name; transform = new Transform { gameObject = this }; }
        public T AddComponent<T>() where T : new() => (T)(component = new T());
    }

    public static class JsonUtility
    {
        public static T FromJson<T>(string json) => (T)Read(typeof(T), new Queue<string>(
            Regex.Matches(json, @"""(\\.|[^""\\])*""|[\[\]{}]|[-+.\w]+").Cast<Match>().Select(token => token.Value)));

        // A key that names no field is passed over.
        static object Read(Type type, Queue<string> tokens)
        {
            string token = tokens.Dequeue();
            if (token == "[")
            {
                var items = new ArrayList();
                while (tokens.Peek() != "]")
                    items.Add(Read(type.GetElementType(), tokens));
                tokens.Dequeue();
                return items.ToArray(type.GetElementType());
            }
            if (token[0] == '"')
                return Regex.Unescape(token.Substring(1, token.Length - 2));
            if (token != "{")
                return Convert.ChangeType(token, type, CultureInfo.InvariantCulture);
            object made = Activator.CreateInstance(type);
            while ((token = tokens.Dequeue()) != "}")
            {
                var field = type.GetField(token.Trim('"'));
                object value = Read(field?.FieldType ?? typeof(string), tokens);
                field?.SetValue(made, value);
            }
            return made;
        }
    }
}

namespace UnityEngine.Splines.Interpolators
{
    public struct LerpFloat { }
}

namespace UnityEngine.Splines
{
    public enum TangentMode { Broken, Continuous }
    public enum PathIndexUnit { Distance, Normalized, Knot }

    public class SplineContainer
    {
        public Spline Spline;
        public IReadOnlyList<Spline> Splines;
        public readonly KnotLinkCollection KnotLinkCollection = new KnotLinkCollection();
    }

    public struct SplineKnotIndex
    {
        public int Spline, Knot;
        public SplineKnotIndex(int spline, int knot) { Spline = spline; Knot = knot; }
    }

    public class KnotLinkCollection : List<SplineKnotIndex[]>
    {
        public void Link(SplineKnotIndex knotA, SplineKnotIndex knotB) => Add(new[] { knotA, knotB });
    }

    public class SplineData<T> : Dictionary<float, T>
    {
        public PathIndexUnit PathIndexUnit;

        // Only for data that has points at both ends, as shares of the length.
        public float Evaluate(Spline spline, float t, PathIndexUnit unit, Interpolators.LerpFloat lerp)
        {
            if (unit != PathIndexUnit.Normalized || unit != PathIndexUnit || Keys.Min() != 0 || Keys.Max() != 1)
                throw new NotSupportedException();
            t = spline.Closed ? t - (float)Math.Floor(t) : Math.Min(Math.Max(t, 0), 1);
            float from = Keys.Where(key => key <= t).Max(), to = Keys.Where(key => key >= t).Min();
            float first = Convert.ToSingle(this[from]), last = Convert.ToSingle(this[to]);
            return from == to ? first : first + (last - first) * (t - from) / (to - from);
        }
    }

    public class BezierKnot
    {
        public string description;
        public TangentMode mode;
        public BezierKnot(Vector3 position, Vector3 tangentIn, Vector3 tangentOut, Quaternion rotation) =>
            description = $"at {position}, in {tangentIn}, out {tangentOut}, yaw {2 * Math.Atan2(rotation.y, rotation.w):0.##}";
    }

    public class Spline
    {
        public readonly BezierKnot[] knots;
        public readonly bool Closed;
        public readonly Dictionary<string, SplineData<float>> floats = new Dictionary<string, SplineData<float>>();
        readonly SplineData<float4> data = new SplineData<float4>();

        public Spline(IEnumerable<BezierKnot> knots, bool closed) { this.knots = knots.ToArray(); Closed = closed; }
        public void SetTangentModeNoNotify(int index, TangentMode mode) => knots[index].mode = mode;
        public SplineData<float4> GetOrCreateFloat4Data(string key) => data;
        public SplineData<float> GetOrCreateFloatData(string key) => floats[key] = new SplineData<float>();
        public bool TryGetFloatData(string key, out SplineData<float> found) => floats.TryGetValue(key, out found);
        public float GetLength() => 100; // So that the test's distances are percentages.

        public override string ToString() =>
            $"{knots.Length} knots, closed {Closed}; {data.PathIndexUnit} 1 is {knots[1].mode} {knots[1].description}, " +
            $"scale {data[1].xyz}";
    }
}
