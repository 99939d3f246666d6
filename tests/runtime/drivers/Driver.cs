// Obeys commands.txt with the C# reader; see reader_session.h.

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;
using Batten;

static class Driver
{
    static Table table;

    static string Hex(string text) => string.Concat(Encoding.UTF8.GetBytes(text).Select(b => b.ToString("x2")));

    static string Load(string path)
    {
        try
        {
            table = Table.LoadFile(path);
            return $"{table.Splines.Count} {table.UpAxis} {(table.LeftHanded ? 1 : 0)} {table.UnitsPerMetre}";
        }
        catch (Exception error) when (error is InvalidDataException || error is FileNotFoundException)
        {
            return "error " + error.Message;
        }
    }

    static string FromHex(string hex) => Encoding.UTF8.GetString(
        Enumerable.Range(0, hex.Length / 2).Select(i => Convert.ToByte(hex.Substring(2 * i, 2), 16)).ToArray());

    static string Find(string hex)
    {
        TableSpline s = table.Find(FromHex(hex));
        return s == null ? "none" : $"{s.Id} {(s.Closed ? 1 : 0)} {(int)s.Length} {s.SampleCount} {Hex(s.Name)}";
    }

    static string Sample(string by, double[] n)
    {
        TableSpline spline = table.Splines[(int)n[0]];
        Frame f = by == "distance" ? spline.AtDistance(n[1], n[2] == 1)
                : by == "alpha" ? spline.AtAlpha(n[1], n[2] == 1)
                : spline.Nearest(new Vec3((float)n[1], (float)n[2], (float)n[3]));
        return string.Join(" ", new[] { f.Position, f.Tangent, f.Up, f.Right, f.Scale }
            .SelectMany(v => new[] { v.X, v.Y, v.Z })
            .Concat(new[] { f.Roll, f.Key, f.Distance, f.Alpha, f.Gap })
            .Select(value => value.ToString("G9")));
    }

    static string Json(object value) =>
        value is string text ? '"' + Hex(text) + '"'
        : value is double number ? number.ToString("G17")
        : value is bool flag ? (flag ? "true" : "false")
        : value is Dictionary<string, object> members
            ? "{" + string.Join(",", members.Select(member => Json(member.Key) + ":" + Json(member.Value))) + "}"
        : value is List<object> items ? "[" + string.Join(",", items.Select(Json)) + "]"
        : "null";

    static string Places(string[] words)
    {
        TableSpline s = table.Splines[int.Parse(words[1])];
        if (words[0] == "channel")
            return s.Channel(FromHex(words[3]), double.Parse(words[2]), -1).ToString("G9");
        if (words[0] == "between")
            return string.Join(" ", s.MarkersBetween(double.Parse(words[2]), double.Parse(words[3])).Select(m => m.Name));
        return Json(new object[] { (double)s.Length }.Concat(s.ChannelNames)
            .Concat(s.Markers.Select(m => new List<object> { m.Name, m.Distance, m.Value })).ToList());
    }

    static string Xyz(Vec3 v) => $"{v.X:G9} {v.Y:G9} {v.Z:G9}";

    static string Travel(string verb, double[] n)
    {
        if (verb == "junctions")
        {
            return string.Join(" ", table.Junctions.Select(j => $"{j.Name} {j.Kind} {Xyz(j.Position)} " +
                string.Join(" ", j.Arms.Select(arm => $"{arm.Spline} {arm.Distance} {(arm.Reversed ? 1 : 0)}"))));
        }
        if (verb == "time")
        {
            TableSpline s = table.Splines[(int)n[0]];
            Frame f = s.AtTime(n[1], n[2] == 1);
            return $"{s.Duration} {f.Time} {f.Speed} {Xyz(f.Position)} {Xyz(f.Look)} {Xyz(f.LookUp)} {f.Fov}";
        }
        TableRoute route = table.Route((uint)n[0], n[1], (uint)n[2], n[3]);
        if (route == null)
            return "none";
        Frame at = route.AtDistance(n[4], n[5]);
        return $"{route.Length} {Xyz(at.Position)} {Xyz(at.Tangent)} {Xyz(at.Up)} {Xyz(at.Right)} " +
            string.Join(" ", route.Legs.Select(leg => $"{leg.Spline.Id} {leg.From} {leg.To} {leg.Junction?.Name ?? "-"}"));
    }

    static void Main()
    {
        foreach (string[] words in File.ReadLines("commands.txt").Select(line => line.Split('\t')))
        {
            Console.WriteLine("> " + (words[0] == "load" ? Load(words[1])
                                    : words[0] == "find" ? Find(words[1])
                                    : new[] { "channel", "between", "places" }.Contains(words[0]) ? Places(words)
                                    : new[] { "junctions", "route", "time" }.Contains(words[0])
                                        ? Travel(words[0], words.Skip(1).Select(double.Parse).ToArray())
                                    : Sample(words[0], words.Skip(1).Select(double.Parse).ToArray())));
        }
    }
}
