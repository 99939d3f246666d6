// Loads a .btable baked by Batten and samples it. C# 7, with no dependencies. MIT licence.
//
//   Batten.Table table = Batten.Table.LoadFile("track.btable");
//   Batten.Frame frame = table.Find("Road").AtDistance(12.5);

using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Text;
using System.Text.RegularExpressions;

namespace Batten
{
    /// <summary>In Unity it converts to and from Vector3 by itself.</summary>
    public struct Vec3
    {
        public float X, Y, Z;

        public Vec3(float x, float y, float z) { X = x; Y = y; Z = z; }

        public static Vec3 operator +(Vec3 a, Vec3 b) => new Vec3(a.X + b.X, a.Y + b.Y, a.Z + b.Z);
        public static Vec3 operator -(Vec3 a, Vec3 b) => new Vec3(a.X - b.X, a.Y - b.Y, a.Z - b.Z);
        public static Vec3 operator *(Vec3 v, double s) => new Vec3((float)(v.X * s), (float)(v.Y * s), (float)(v.Z * s));
#if UNITY_5_3_OR_NEWER
        public static implicit operator UnityEngine.Vector3(Vec3 v) => new UnityEngine.Vector3(v.X, v.Y, v.Z);
        public static implicit operator Vec3(UnityEngine.Vector3 v) => new Vec3(v.x, v.y, v.z);
#endif

        internal static Vec3 In(double[] row, int at) => new Vec3((float)row[at], (float)row[at + 1], (float)row[at + 2]);
        internal double Norm => Math.Sqrt(Dot(this));
        internal Vec3 Unit => this * (1 / Norm);
        internal double Dot(Vec3 b) => (double)X * b.X + (double)Y * b.Y + (double)Z * b.Z;
        internal Vec3 Cross(Vec3 b) => new Vec3(Y * b.Z - Z * b.Y, Z * b.X - X * b.Z, X * b.Y - Y * b.X);
        internal Vec3 Mix(Vec3 b, double t) => this + (b - this) * t;
    }

    /// <summary>One place on a spline. Tangent, Up and Right are unit length and perpendicular.</summary>
    public struct Frame
    {
        public Vec3 Position, Tangent, Up, Right, Scale;
        /// <summary>Degrees; positive lowers the right side. Up already includes it.</summary>
        public float Roll;
        public float Key, Distance, Alpha;
        /// <summary>How far away the point given to Nearest is.</summary>
        public float Gap;
        /// <summary>Only AtTime sets these, and the view.</summary>
        public double Time, Speed;
        /// <summary>Without a camera, the view is straight ahead.</summary>
        public Vec3 Look, LookUp;
        /// <summary>Vertical degrees, or 0 without a camera.</summary>
        public float Fov;
#if UNITY_5_3_OR_NEWER
        /// <summary>From AtTime, the rotation of a camera.</summary>
        public UnityEngine.Quaternion CameraRotation => UnityEngine.Quaternion.LookRotation(Look, LookUp);
        /// <summary>Turns +Z along the curve and +Y to Up.</summary>
        public UnityEngine.Quaternion Rotation => UnityEngine.Quaternion.LookRotation(Tangent, Up);
#endif
    }

    /// <summary>A named place on a spline.</summary>
    public sealed class TableMarker
    {
        internal TableMarker() { }

        public string Name { get; internal set; }
        public double Distance { get; internal set; }
        /// <summary>Null, or a bool, double, string, List&lt;object&gt; or Dictionary&lt;string, object&gt;.</summary>
        public object Value { get; internal set; }
    }

    // The distances of keys or markers, in order. On a loop they repeat every lap, so an index may pass either end.
    sealed class TableStops
    {
        readonly List<double> distances = new List<double>();
        readonly double length;
        public readonly double Lap; // 0 on an open spline.

        public TableStops(TableSpline spline)
        {
            length = spline.Length;
            Lap = spline.Closed ? length : 0;
        }

        public int Count => distances.Count;
        long LapsBefore(long index) => Lap > 0 ? (index < 0 ? index + 1 - Count : index) / Count : 0;
        public int Item(long index) => (int)Math.Min(Math.Max(index - LapsBefore(index) * Count, 0), Count - 1);
        public double At(long index) => distances[Item(index)] + LapsBefore(index) * Lap;

        // The index of the first that is past the distance, or with orAt of the first that is not before it.
        public long FirstPast(double distance, bool orAt)
        {
            long low = Lap > 0 ? ((long)Math.Floor(distance / Lap) - 2) * Count : 0;
            for (long high = low + (Lap > 0 ? 4L : 1L) * Count; low < high;)
            {
                long middle = low + (high - low) / 2;
                if (orAt ? At(middle) >= distance : At(middle) > distance)
                    high = middle;
                else
                    low = middle + 1;
            }
            return low;
        }

        // False if it is out of order. One that is the length as a 32-bit float becomes the length exactly.
        public bool Add(object json)
        {
            double distance = json as double? ?? -1;
            distances.Add(distance > length * (1 - 1e-7) ? length : distance);
            return distances[Count - 1] >= (Count > 1 ? distances[Count - 2] : 0);
        }
    }

    sealed class TableChannel
    {
        public readonly List<double> Values = new List<double>();
        public TableStops Keys;
        public string Blend;

        double Rise(long key) => Values[Keys.Item(key + 1)] - Values[Keys.Item(key)];
        double Run(long key) => Keys.At(key + 1) - Keys.At(key);

        // Fritsch and Butland's slope, which cannot overshoot the key on either side.
        double Slope(long key)
        {
            double back = Run(key - 1), ahead = Run(key), rose = Rise(key - 1), rises = Rise(key);
            if (back <= 0 || ahead <= 0 || rose * rises <= 0)
                return 0;
            return 3 * (back + ahead) / ((back + 2 * ahead) * back / rose + (2 * back + ahead) * ahead / rises);
        }

        public double ValueAt(double distance)
        {
            if (Keys.Lap > 0)
                distance = Math.Min(distance - Math.Floor(distance / Keys.Lap) * Keys.Lap, Keys.Lap);
            distance = distance > 0 ? distance : 0;
            long key = Keys.FirstPast(distance, false) - 1;
            double value = Values[Keys.Item(key)], run = Run(key);
            if (Blend == "step" || run <= 0)
                return value;
            double u = (distance - Keys.At(key)) / run;
            if (Blend != "smooth")
                return value + Rise(key) * u;
            double bulge = Slope(key) * (1 - u) - Slope(key + 1) * u;
            return value + Rise(key) * u * u * (3 - 2 * u) + bulge * run * u * (1 - u);
        }
    }

    // Rows of numbers that each start with a time, in order.
    sealed class TableTimedRows : List<double[]>
    {
        // False if a row is not valid.
        public bool Read(TableJson list, int width)
        {
            foreach (TableJson json in list.Items)
            {
                double[] row = json.Numbers(width);
                if (row == null || row[0] < (Count > 0 ? this[Count - 1][0] : 0))
                    return false;
                Add(row);
            }
            return true;
        }

        // The share of the way from one row to the next.
        public double Around(double time, out double[] a, out double[] b)
        {
            int low = 1;
            for (int high = Count; low < high;)
            {
                int middle = low + (high - low) / 2;
                if (this[middle][0] > time)
                    high = middle;
                else
                    low = middle + 1;
            }
            a = this[low - 1];
            b = this[Math.Min(low, Count - 1)];
            return b[0] > a[0] ? (time - a[0]) / (b[0] - a[0]) : 0;
        }
    }

    /// <summary>Sampling allocates nothing and is safe from any thread. It throws if there are no entries.</summary>
    public sealed class TableSpline
    {
        internal struct Entry
        {
            public Vec3 Position, Tangent, Up, Scale;
            public float Key, Roll;
        }

        internal Entry[] Entries;
        internal bool LeftHanded;
        internal readonly List<TableArm> Arms = new List<TableArm>(); // In order along it.
        internal readonly TableTimedRows Camera = new TableTimedRows(); // Look, up and field of view.
        readonly TableTimedRows timing = new TableTimedRows(); // Distance and speed.
        readonly Dictionary<string, TableChannel> channels = new Dictionary<string, TableChannel>();
        readonly List<string> channelNames = new List<string>();
        readonly List<TableMarker> markers = new List<TableMarker>();
        TableStops markerStops;

        internal TableSpline() { }

        public uint Id { get; internal set; }
        public string Name { get; internal set; }
        public bool Closed { get; internal set; }
        public float Length { get; internal set; }
        /// <summary>Seconds that its rider takes. Without a motion it goes 6 metres a second.</summary>
        public double Duration => timing[timing.Count - 1][0];
        public int SampleCount => Entries.Length;
        public IReadOnlyList<string> ChannelNames => channelNames;
        /// <summary>In order of distance.</summary>
        public IReadOnlyList<TableMarker> Markers => markers;

        /// <summary>Past an end this stops there, or with wrap goes round again.</summary>
        public Frame AtDistance(double distance, bool wrap = false) => AtAlpha(Length > 0 ? distance / Length : 0, wrap);

        /// <summary>The same, by the share of the length, from 0 to 1.</summary>
        public Frame AtAlpha(double alpha, bool wrap = false)
        {
            alpha -= wrap ? Math.Floor(alpha) : 0;
            return AtRow((alpha > 0 ? Math.Min(alpha, 1) : 0) * (SampleCount - 1));
        }

        /// <summary>Where the rider is after so many seconds, with its speed and what its camera sees.</summary>
        public Frame AtTime(double time, bool wrap = false)
        {
            time -= wrap && Duration > 0 ? Math.Floor(time / Duration) * Duration : 0;
            time = time > 0 ? Math.Min(time, Duration) : 0;
            double u = timing.Around(time, out double[] a, out double[] b);
            double seconds = b[0] - a[0], rise = b[1] - a[1], pace = seconds > 0 ? rise / seconds : 0;
            double bulge = (a[2] * (1 - u) - b[2] * u) * seconds * u * (1 - u);
            Frame frame = AtDistance(a[1] + rise * u * u * (3 - 2 * u) + bulge);
            frame.Time = time;
            frame.Speed = (6 * pace * u + a[2] * (1 - 3 * u)) * (1 - u) + b[2] * u * (3 * u - 2);
            frame.Look = frame.Tangent;
            frame.LookUp = frame.Up;
            if (Camera.Count == 0)
                return frame;
            u = Camera.Around(time, out a, out b);
            frame.Look = Vec3.In(a, 1).Mix(Vec3.In(b, 1), u).Unit;
            frame.LookUp = frame.Look.Cross(Vec3.In(a, 4).Mix(Vec3.In(b, 4), u)).Cross(frame.Look).Unit;
            frame.Fov = (float)(a[7] + (b[7] - a[7]) * u);
            return frame;
        }

        public Frame Nearest(Vec3 point)
        {
            double gap = double.PositiveInfinity, row = 0;
            if (SampleCount > 1)
                Narrow(point, 0, SampleCount - 1, ref gap, ref row);
            Frame frame = AtRow(row);
            frame.Gap = (float)(point - frame.Position).Norm;
            return frame;
        }

        /// <summary>
        /// A channel holds its end values on an open spline, and wraps on a loop. One that is not there gives fallback.
        /// </summary>
        public float Channel(string name, double distance, float fallback = float.NaN) =>
            channels.TryGetValue(name, out TableChannel channel) ? (float)channel.ValueAt(distance) : fallback;

        /// <summary>
        /// The markers met on the way, in order and each once, including one at from but not one at to. It goes
        /// backwards if to is less. On a loop the distances may run past the seam. It allocates only if one is met.
        /// </summary>
        public TableMarker[] MarkersBetween(double from, double to)
        {
            TableStops stops = markerStops;
            bool forwards = to > from;
            if (!(forwards || to < from) || (stops.Lap > 0 && !(Math.Abs(from) < 1e9 * stops.Lap)))
                return Array.Empty<TableMarker>();
            List<TableMarker> met = null;
            long i = stops.FirstPast(from, forwards) - (forwards ? 0 : 1);
            for (int left = stops.Count; left > 0; left--, i += forwards ? 1 : -1)
            {
                bool offTheEnd = stops.Lap == 0 && (i < 0 || i >= stops.Count);
                if (offTheEnd || (forwards ? stops.At(i) >= to : stops.At(i) <= to))
                    break;
                met = met ?? new List<TableMarker>();
                met.Add(markers[stops.Item(i)]);
            }
            return met?.ToArray() ?? Array.Empty<TableMarker>();
        }

        // False if a channel or a marker is not valid.
        internal bool ReadPlaces(TableJson described)
        {
            foreach (TableJson json in described["channels"].Items)
            {
                var channel = new TableChannel { Keys = new TableStops(this), Blend = json["blend"].Text };
                foreach (TableJson key in json["keys"].Items)
                {
                    if (!channel.Keys.Add(key[0].Value) || !(key[1].Value is double value))
                        return false;
                    channel.Values.Add(value);
                }
                if (channel.Values.Count == 0)
                    return false;
                channelNames.Add(json["name"].Text);
                channels[json["name"].Text] = channel;
            }
            markerStops = new TableStops(this);
            foreach (TableJson json in described["markers"].Items)
            {
                if (!markerStops.Add(json["distance"].Value))
                    return false;
                markers.Add(new TableMarker
                {
                    Name = json["name"].Text, Distance = markerStops.At(markers.Count), Value = json["value"].Value,
                });
            }
            return true;
        }

        // False if it is not valid.
        internal bool ReadTiming(TableJson described, double usualSpeed)
        {
            if (!timing.Read(described["timing"], 3) || !Camera.Read(described["camera"], 8))
                return false;
            if (timing.Count == 0)
                timing.AddRange(new[] { new[] { 0, 0, usualSpeed }, new[] { Length / usualSpeed, Length, usualSpeed } });
            return true;
        }

        internal double Within(double distance)
        {
            distance -= Closed && Length > 0 ? Math.Floor(distance / Length) * Length : 0;
            return distance > 0 ? Math.Min(distance, Length) : 0;
        }

        Vec3 RightOf(Vec3 tangent, Vec3 up) => LeftHanded ? up.Cross(tangent) : tangent.Cross(up);

        Vec3 UpRolledTo(Entry entry, float roll)
        {
            double angle = (roll - entry.Roll) * Math.PI / 180;
            return entry.Up * Math.Cos(angle) + RightOf(entry.Tangent, entry.Up) * Math.Sin(angle);
        }

        Frame AtRow(double row)
        {
            if (SampleCount == 0)
                throw new InvalidOperationException($"the spline \"{Name}\" has no points");
            Entry a = Entries[(int)row], b = Entries[Math.Min((int)row + 1, SampleCount - 1)];
            float t = (float)(row - (int)row);
            float roll = a.Roll + (b.Roll - a.Roll) * t;
            double alpha = row / Math.Max(SampleCount - 1, 1);

            // Rolling both entries to the same angle first keeps a fast roll from cancelling itself.
            Vec3 tangent = a.Tangent.Mix(b.Tangent, t);
            Vec3 right = RightOf(tangent, UpRolledTo(a, roll).Mix(UpRolledTo(b, roll), t));
            if (right.Norm < 0.01) // The curve doubles back or flips here.
            {
                Entry nearer = t < 0.5 ? a : b;
                tangent = nearer.Tangent;
                right = RightOf(tangent, UpRolledTo(nearer, roll));
            }
            tangent *= 1 / tangent.Norm;
            right *= 1 / right.Norm;
            return new Frame
            {
                Position = a.Position.Mix(b.Position, t), Tangent = tangent, Up = RightOf(right, tangent), Right = right,
                Scale = a.Scale.Mix(b.Scale, t), Roll = roll, Key = a.Key + (b.Key - a.Key) * t,
                Distance = (float)(alpha * Length), Alpha = (float)alpha,
            };
        }

        // Entries are evenly spaced, so the gaps to a stretch's two ends bound how near any of it can come.
        void Narrow(Vec3 point, int first, int last, ref double bestGap, ref double bestRow)
        {
            Vec3 fromFirst = point - Entries[first].Position;
            double firstGap = fromFirst.Norm, lastGap = (point - Entries[last].Position).Norm;
            if (firstGap + lastGap - (double)(last - first) * Length / (SampleCount - 1) > 2 * bestGap)
                return;
            if (last - first > 1)
            {
                int middle = first + (last - first) / 2;
                bool forwards = firstGap <= lastGap;
                Narrow(point, forwards ? first : middle, forwards ? middle : last, ref bestGap, ref bestRow);
                Narrow(point, forwards ? middle : first, forwards ? last : middle, ref bestGap, ref bestRow);
                return;
            }
            Vec3 chord = Entries[last].Position - Entries[first].Position;
            double along = fromFirst.Dot(chord);
            double t = along > 0 ? Math.Min(along / chord.Dot(chord), 1) : 0;
            double gap = (fromFirst - chord * t).Norm;
            if (gap < bestGap)
            {
                bestGap = gap;
                bestRow = first + t;
            }
        }
    }

    /// <summary>Where a spline meets a junction.</summary>
    public sealed class TableArm
    {
        internal TableSpline Owner;
        internal TableJunction Junction;
        internal int Rank, Index; // Among those on its spline, and among all.

        internal TableArm() { }

        /// <summary>Its id.</summary>
        public uint Spline => Owner.Id;
        public double Distance { get; internal set; }
        /// <summary>At a switch, the spline runs against the first arm's.</summary>
        public bool Reversed { get; internal set; }
    }

    public sealed class TableJunction
    {
        internal TableJunction() { }

        public string Name { get; internal set; }
        /// <summary>"road", "switch" or "link".</summary>
        public string Kind { get; internal set; }
        public Vec3 Position { get; internal set; }
        public IReadOnlyList<TableArm> Arms { get; internal set; }
    }

    /// <summary>A stretch of one spline, as far as the next junction or the goal.</summary>
    public struct TableLeg
    {
        public TableSpline Spline;
        /// <summary>To is less than From to go backwards. On a loop it may be past the seam.</summary>
        public double From, To;
        /// <summary>At its end. Null on the last leg.</summary>
        public TableJunction Junction;
    }

    public sealed class TableRoute
    {
        internal TableRoute() { }

        public double Length { get; internal set; }
        public IReadOnlyList<TableLeg> Legs { get; internal set; }

        /// <summary>
        /// The frame so far along, facing the way of travel. Its Distance is that on its own spline. With a rounding, it
        /// cuts each corner in an arc that starts so far before the junction, except at a switch.
        /// </summary>
        public Frame AtDistance(double distance, double rounding = 0)
        {
            Frame frame = OnSplines(distance);
            double corner = 0;
            for (int i = 1; i < Legs.Count && rounding > 0; i++)
            {
                double before = Math.Abs(Legs[i - 1].To - Legs[i - 1].From);
                double reach = Math.Min(rounding, Math.Min(before, Math.Abs(Legs[i].To - Legs[i].From)) / 2);
                corner += before;
                if (Math.Abs(distance - corner) < reach && Legs[i - 1].Junction.Kind != "switch")
                {
                    double share = (distance - corner + reach) / (2 * reach);
                    MoveToArc(ref frame, OnSplines(corner - reach), OnSplines(corner + reach), share);
                }
            }
            return frame;
        }

        static void MoveToArc(ref Frame frame, Frame a, Frame b, double u)
        {
            Vec3 chord = b.Position - a.Position, bulge = a.Tangent * (1 - u) - b.Tangent * u;
            Vec3 swerve = a.Tangent * ((1 - u) * (1 - 3 * u)) + b.Tangent * (u * (3 * u - 2));
            double pace = 2 * chord.Norm / (1 + a.Tangent.Mix(b.Tangent, 0.5).Norm);
            if (pace == 0)
                return;
            frame.Position = a.Position + chord * (u * u * (3 - 2 * u)) + bulge * (pace * u * (1 - u));
            frame.Tangent = (chord * (6 * u * (1 - u)) + swerve * pace).Unit;
            Vec3 side = frame.Tangent.Cross(a.Up.Mix(b.Up, u)).Unit;
            frame.Up = side.Cross(frame.Tangent);
            frame.Right = side * Math.Sign(a.Tangent.Cross(a.Up).Dot(a.Right));
        }

        Frame OnSplines(double distance)
        {
            TableLeg on = Legs[0];
            double along = 0;
            for (int i = 0; i < Legs.Count; i++)
            {
                double span = Math.Abs(Legs[i].To - Legs[i].From);
                if (span == 0)
                    continue;
                on = Legs[i];
                along = distance > 0 ? Math.Min(distance, span) : 0;
                if ((distance -= span) <= 0)
                    break;
            }
            int sense = on.To < on.From ? -1 : 1;
            Frame frame = on.Spline.AtDistance(on.From + sense * along, on.Spline.Closed);
            frame.Tangent *= sense;
            frame.Right *= sense;
            frame.Roll *= sense;
            return frame;
        }
    }

    // Dijkstra's search over the ways out of junctions, since at a switch the way in decides which of those are open.
    sealed class TableSearch
    {
        sealed class Step
        {
            public TableLeg Leg;
            public int Sense, Order;
            public double Cost; // From the start to its end.
            public TableArm End;
            public Step Before;
        }

        public TableSpline Goal;
        public double GoalDistance;
        readonly SortedSet<Step> waiting = new SortedSet<Step>(
            Comparer<Step>.Create((a, b) => a.Cost != b.Cost ? a.Cost.CompareTo(b.Cost) : a.Order - b.Order));
        Step best = new Step { Cost = double.PositiveInfinity };
        int steps;

        public TableRoute From(TableSpline spline, double start)
        {
            Follow(spline, start, 1, spline.Arms.FindLastIndex(arm => arm.Distance < start) + 1, null);
            Follow(spline, start, -1, spline.Arms.FindLastIndex(arm => arm.Distance <= start), null);
            var taken = new HashSet<int>();
            while (waiting.Count > 0 && waiting.Min.Cost < best.Cost)
            {
                Step step = waiting.Min;
                waiting.Remove(step);
                foreach (TableArm arm in step.End.Junction.Arms)
                {
                    for (int sense = 1; sense >= -1; sense -= 2)
                    {
                        bool onward = (sense == step.Sense) == (arm.Reversed == step.End.Reversed);
                        bool open = onward || (arm != step.End && arm.Junction.Kind != "switch");
                        if (open && taken.Add(3 * arm.Index + sense))
                            Follow(arm.Owner, arm.Distance, sense, arm.Rank + sense, step);
                    }
                }
            }
            if (best.Leg.Spline == null)
                return null;
            var legs = new List<TableLeg>();
            for (Step step = best; step != null; step = step.Before)
                legs.Add(step.Leg);
            legs.Reverse();
            // Setting off from a junction along one's own spline needs no leg that leads there.
            if (legs.Count > 1 && legs[0].To == start && legs[1].Spline == spline && legs[1].From == start)
                legs.RemoveAt(0);
            return new TableRoute { Length = best.Cost, Legs = legs };
        }

        // As far as the spline's arm of that rank, which may be past either end of them.
        void Follow(TableSpline spline, double from, int sense, int rank, Step before)
        {
            int count = spline.Arms.Count;
            bool past = rank < 0 || rank >= count;
            double cost = before?.Cost ?? 0, reach = double.PositiveInfinity;
            Func<double, TableArm, Step> stepOf = (span, end) => new Step
            {
                Leg = new TableLeg { Spline = spline, From = from, To = from + sense * span, Junction = end?.Junction },
                Sense = sense, Order = steps++, Cost = cost + span, End = end, Before = before,
            };
            if (count > 0 && (!past || spline.Closed))
            {
                TableArm next = spline.Arms[(rank + count) % count];
                reach = (next.Distance - from) * sense + (past ? spline.Length : 0);
                waiting.Add(stepOf(reach, next));
            }
            double run = (GoalDistance - from) * sense;
            run += run < 0 && spline.Closed ? spline.Length : 0;
            if (spline == Goal && run >= 0 && run <= reach && cost + run < best.Cost)
                best = stepOf(run, null);
        }
    }

    /// <summary>Loading throws an InvalidDataException with the cause if the bytes are not a whole table.</summary>
    public sealed class Table
    {
        readonly List<TableSpline> splines = new List<TableSpline>();
        readonly Dictionary<double, TableSpline> byId = new Dictionary<double, TableSpline>(); // As JSON has ids.
        readonly List<TableJunction> junctions = new List<TableJunction>();

        Table() { }

        public IReadOnlyList<TableSpline> Splines => splines;
        public IReadOnlyList<TableJunction> Junctions => junctions;
        /// <summary>"+Y" or "+Z".</summary>
        public string UpAxis { get; private set; }
        public bool LeftHanded { get; private set; }
        public float UnitsPerMetre { get; private set; }

        /// <summary>The first spline with this name, or null.</summary>
        public TableSpline Find(string name) => splines.Find(spline => spline.Name == name);

        /// <summary>The spline with this id, or null.</summary>
        public TableSpline FindId(uint id) => byId.TryGetValue(id, out TableSpline spline) ? spline : null;

        /// <summary>
        /// The shortest way between two places, or null if there is none. Splines run both ways, and a route never
        /// doubles back at a switch. Throws an ArgumentException if a spline is null.
        /// </summary>
        public TableRoute Route(TableSpline fromSpline, double fromDistance, TableSpline toSpline, double toDistance)
        {
            if (fromSpline == null || toSpline == null)
                throw new ArgumentException("the table has no such spline");
            var search = new TableSearch { Goal = toSpline, GoalDistance = toSpline.Within(toDistance) };
            return search.From(fromSpline, fromSpline.Within(fromDistance));
        }

        /// <summary>The same, by the splines' ids.</summary>
        public TableRoute Route(uint fromSpline, double fromDistance, uint toSpline, double toDistance) =>
            Route(FindId(fromSpline), fromDistance, FindId(toSpline), toDistance);

        public static Table LoadFile(string path)
        {
            try
            {
                return LoadBytes(File.ReadAllBytes(path));
            }
            catch (InvalidDataException error)
            {
                throw new InvalidDataException($"{path}: {error.Message}");
            }
        }

        public static Table LoadBytes(byte[] bytes)
        {
            if (bytes.Length < 8 || Encoding.ASCII.GetString(bytes, 0, 8) != "BATTENTB")
                throw new InvalidDataException("this is not a Batten table");
            if (bytes.Length < 32)
                throw Damaged("its size does not match its header");
            var reader = new BinaryReader(new MemoryStream(bytes, false) { Position = 8 });
            uint version = reader.ReadUInt32();
            if (version != 1)
                throw new InvalidDataException($"the table is version {version}, and this reader reads version 1");
            long splineCount = reader.ReadUInt32(), pointCount = reader.ReadUInt32(), sampleCount = reader.ReadUInt32();
            long samplesAt = 32 + 160 * splineCount + 64 * pointCount, metadataAt = samplesAt + 64 * sampleCount;
            if (metadataAt + reader.ReadUInt32() != bytes.Length)
                throw Damaged("its size does not match its header");

            string text = Encoding.UTF8.GetString(bytes, (int)metadataAt, bytes.Length - (int)metadataAt);
            if (!TableJson.ParseObject(text == "" ? "{}" : text, out TableJson metadata))
                throw Damaged("its metadata is not a JSON object");
            var table = new Table
            {
                UpAxis = metadata["axes"]["up"].Text == "+Z" ? "+Z" : "+Y",
                LeftHanded = metadata["axes"]["handedness"].Text == "left",
                UnitsPerMetre = metadata["units"]["length"].Text == "centimetre" ? 100 : 1,
            };
            for (long i = 0, used = 0; i < splineCount; i++)
            {
                reader.BaseStream.Position = 32 + 160 * i + 136;
                long offset = reader.ReadUInt32(), count = reader.ReadUInt32();
                var spline = new TableSpline
                {
                    Length = reader.ReadSingle(), Closed = (reader.ReadUInt32() & 1) != 0, Id = reader.ReadUInt32(),
                    Name = metadata["names"][i].Text, LeftHanded = table.LeftHanded,
                };
                used += count;
                if (offset + count > sampleCount || used > sampleCount || !IsFinite(spline.Length) || spline.Length < 0)
                    throw Damaged("a spline's range or length is impossible");
                reader.BaseStream.Position = samplesAt + 64 * offset;
                spline.Entries = ReadEntries(reader, count);
                if (!spline.ReadPlaces(metadata["splines"][i]))
                    throw Damaged("a channel or a marker is not valid");
                if (!spline.ReadTiming(metadata["splines"][i], 6 * table.UnitsPerMetre))
                    throw Damaged("a spline's timing is not valid");
                table.splines.Add(table.byId[spline.Id] = spline);
            }
            if (!table.ReadJunctions(metadata["junctions"]))
                throw Damaged("a junction is not valid");
            return table;
        }

        /// <summary>Negates X if the table is in Batten's own axes, as baking with --engine=unity would have.</summary>
        public void ConvertToUnityAxes()
        {
            if (UpAxis != "+Y" || UnitsPerMetre != 1)
                throw new InvalidDataException("the table was baked for another engine; bake it with --engine=unity");
            if (LeftHanded)
                return;
            LeftHanded = true;
            foreach (TableSpline spline in splines)
            {
                spline.LeftHanded = true;
                for (int i = 0; i < spline.SampleCount; i++)
                {
                    spline.Entries[i].Position.X *= -1;
                    spline.Entries[i].Tangent.X *= -1;
                    spline.Entries[i].Up.X *= -1;
                }
                foreach (double[] row in spline.Camera)
                {
                    row[1] *= -1;
                    row[4] *= -1;
                }
            }
            foreach (TableJunction junction in junctions)
                junction.Position = new Vec3(-junction.Position.X, junction.Position.Y, junction.Position.Z);
        }

        // False if one is not valid.
        bool ReadJunctions(TableJson list)
        {
            int index = 0;
            foreach (TableJson json in list.Items)
            {
                double[] xyz = json["position"].Numbers(3);
                if (xyz == null)
                    return false;
                var arms = new List<TableArm>();
                var junction = new TableJunction
                {
                    Name = json["name"].Text, Kind = json["kind"].Text, Position = Vec3.In(xyz, 0), Arms = arms,
                };
                foreach (TableJson given in json["arms"].Items)
                {
                    double distance = given["distance"].Value as double? ?? -1;
                    if (distance < 0 || !byId.TryGetValue(given["spline"].Value as double? ?? 0, out TableSpline spline))
                        return false;
                    arms.Add(new TableArm
                    {
                        Owner = spline, Junction = junction, Index = index++,
                        Reversed = true.Equals(given["reversed"].Value),
                        Distance = distance > spline.Length * (1 - 1e-7) ? spline.Length : distance,
                    });
                    spline.Arms.Add(arms[arms.Count - 1]);
                }
                junctions.Add(junction);
            }
            foreach (TableSpline spline in splines)
            {
                spline.Arms.Sort((a, b) => a.Distance.CompareTo(b.Distance));
                for (int rank = 0; rank < spline.Arms.Count; rank++)
                    spline.Arms[rank].Rank = rank;
            }
            return true;
        }

        static InvalidDataException Damaged(string cause) => new InvalidDataException("the table is damaged: " + cause);

        static bool IsFinite(float value) => Math.Abs(value) <= float.MaxValue;

        static TableSpline.Entry[] ReadEntries(BinaryReader reader, long count)
        {
            var entries = new TableSpline.Entry[count];
            var f = new float[16];
            for (long row = 0; row < count; row++)
            {
                bool finite = true;
                for (int i = 0; i < f.Length; i++)
                    finite &= IsFinite(f[i] = reader.ReadSingle());
                entries[row] = new TableSpline.Entry
                {
                    Position = new Vec3(f[0], f[1], f[2]), Tangent = new Vec3(f[4], f[5], f[6]), Key = f[7],
                    Up = new Vec3(f[8], f[9], f[10]), Roll = f[11], Scale = new Vec3(f[12], f[13], f[14]),
                };
                if (!finite || !(Math.Abs(entries[row].Tangent.Cross(entries[row].Up).Norm - 1) < 0.01))
                    throw Damaged("an entry is not a valid frame");
            }
            return entries;
        }
    }

    // A JSON value. What is absent, or of another kind, is null or empty.
    struct TableJson
    {
        static readonly Regex Token = new Regex(@"""(?:[^""\\]|\\[""\\/bfnrt]|\\u[0-9a-fA-F]{4})*""|[-+.\w]+|\S");

        public object Value;

        public string Text => Value as string ?? "";
        public List<TableJson> Items => (Value as List<object> ?? new List<object>()).ConvertAll(Of);
        public TableJson this[long index] =>
            Of(Value is List<object> list && index < list.Count ? list[(int)index] : null);
        public TableJson this[string key] =>
            Of(Value is Dictionary<string, object> all && all.TryGetValue(key, out object found) ? found : null);

        // Null unless it is a list of so many numbers.
        public double[] Numbers(int count) =>
            Value is List<object> list && list.Count == count && list.TrueForAll(item => item is double)
                ? list.ConvertAll(item => (double)item).ToArray()
                : null;

        public static bool ParseObject(string text, out TableJson json)
        {
            Match next = Token.Match(text);
            return Read(ref next, 0, out json.Value) && text[0] == '{' && !next.Success;
        }

        static TableJson Of(object value) => new TableJson { Value = value };

        static string Take(ref Match next)
        {
            string token = next.Value;
            next = next.NextMatch();
            return token;
        }

        static bool Read(ref Match next, int depth, out object value)
        {
            string token = Take(ref next);
            value = null;
            if (token == "{" || token == "[")
                return depth <= 64 && ReadMembers(ref next, depth, token == "{", out value);
            if (token.Length > 1 && token[0] == '"')
                value = Regex.Unescape(token.Substring(1, token.Length - 2));
            else if (token == "true" || token == "false")
                value = token == "true";
            else if (double.TryParse(token, NumberStyles.Float, CultureInfo.InvariantCulture, out double number))
                value = number;
            return value != null || token == "null";
        }

        static bool ReadMembers(ref Match next, int depth, bool keyed, out object value)
        {
            var members = keyed ? new Dictionary<string, object>() : null;
            var items = keyed ? null : new List<object>();
            value = (object)members ?? items;
            for (bool first = true; next.Value != (keyed ? "}" : "]"); first = false)
            {
                object key = null;
                if ((!first && Take(ref next) != ",") ||
                    (keyed && !(Read(ref next, depth + 1, out key) && key is string && Take(ref next) == ":")) ||
                    !Read(ref next, depth + 1, out object item))
                    return false;
                if (keyed)
                    members[(string)key] = item;
                else
                    items.Add(item);
            }
            Take(ref next);
            return true;
        }
    }
}
