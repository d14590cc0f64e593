// Makes the calls of calls.txt, which tests/export/engines.py describes.
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text;
using Shake;

static class Calls
{
    static readonly Bank bank = Presets.Bank;
    static readonly Dictionary<double?, Handle> handles = new Dictionary<double?, Handle>();
    static readonly StringBuilder answers = new StringBuilder();
    static readonly object[] things = { new Point(0, 0), new Point(100, -50), new Point(200, -100), new object() };
    static Shaker shaker;
    static Shaker.Recorder recorder;
    static Preset[] swaps;

    static void Main()
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        foreach (string[] words in File.ReadLines("calls.txt").Select(line => line.Split(' ')))
        {
            try { Make(words[0], words.Skip(1).Select(Number).ToArray()); }
            catch (ArgumentException) { Console.Error.WriteLine("ERROR"); }
        }
        Console.Write(answers);
    }

    static double? Number(string word) =>
        word == "-" ? (double?)null : double.Parse(word.Replace("nan", "NaN").Replace("inf", "Infinity"));

    static Point? At(double? x, double? y) => x.HasValue ? new Point(x.Value, y.Value) : (Point?)null;

    static object Thing(double? index) => index.HasValue ? things[(int)index] : null;

    static Preset PresetAt(double? index) => bank.Presets[(int)index];

    static string Hex(string text) => string.Concat(Encoding.UTF8.GetBytes(text).Select(b => $"{b:x2}"));

    static void Answer(params object[] values) => answers.AppendLine("= " + string.Join(" ", values));

    static void Add(Stage stage) => bank.Stages = bank.Stages.Concat(new[] { stage }).ToArray();

    static Preset Renamed(Preset preset, string name)
    {
        var copy = new Preset();
        foreach (var field in typeof(Preset).GetFields()) field.SetValue(copy, field.GetValue(preset));
        copy.Name = name;
        return copy;
    }

    static void Make(string call, double?[] n)
    {
        switch (call)
        {
            case "no_stages": bank.Stages = new Stage[0]; break;
            case "limit": Add(new Stage.Limit { Pixels = n[0].Value, Roll = n[1].Value, Zoom = n[2].Value }); break;
            case "axes": Add(new Stage.Axes { X = n[0].Value, Y = n[1].Value, Roll = n[2].Value, Zoom = n[3].Value }); break;
            case "new":
                shaker = new Shaker(new Bank { Version = 1, Presets = bank.Presets, Stages = bank.Stages, Noise = bank.Noise }, seed: (long)n[0]);
                shaker.PlaceOf = thing => thing as Point?;
                swaps = bank.Presets.ToArray();
                break;
            case "swap": swaps[(int)n[0]] = n[1].HasValue ? Renamed(PresetAt(n[1]), PresetAt(n[0]).Name) : null; break;
            case "set_bank":
                Preset[] presets = swaps.Where(each => each != null).ToArray();
                shaker.SetBank(new Bank { Version = (int)n[0], Presets = presets, Stages = bank.Stages, Noise = bank.Noise });
                break;
            case "record": recorder = shaker.Record(n[0].Value); break;
            case "log": Answer(BitConverter.ToString(Encoding.UTF8.GetBytes(recorder.Text())).Replace("-", "")); break;
            case "engine":
                shaker.TimeScale = n[1].Value;
                shaker.FollowEngine(n[0].Value, n[1].Value);
                break;
            case "play":
                handles[n[0]] = shaker.Play(
                    PresetAt(n[1]).Name, at: At(n[2], n[3]), direction: At(n[4], n[5]),
                    strength: n[6] ?? 1, rate: n[7] ?? 1, seed: (long?)n[8], ignoreTimeScale: n[9] == 1,
                    on: Thing(n[10]), duration: n[11]);
                break;
            case "sustain":
                handles[n[0]] = shaker.Sustain(
                    PresetAt(n[1]).Name, At(n[2], n[3]), At(n[4], n[5]), n[6] ?? 1, n[7] ?? 1, (long?)n[8], n[9] == 1, Thing(n[10]), n[11]);
                break;
            case "set":
                if (n[5].HasValue) handles[n[0]].Set(n[1], n[2], At(n[3], n[4]), over: n[5].Value);
                else handles[n[0]].Set(strength: n[1], rate: n[2], at: At(n[3], n[4]));
                break;
            case "stop":
                if (n.ElementAtOrDefault(1).HasValue) handles[n[0]].Stop(over: n[1].Value);
                else handles[n[0]].Stop();
                break;
            case "stop_all":
                if (n.FirstOrDefault().HasValue) shaker.StopAll(over: n[0].Value);
                else shaker.StopAll();
                break;
            case "hit_stop_scale": shaker.HitStopScale = n[0].Value; break;
            case "world": Answer(shaker.WorldDt, shaker.Frozen ? 1 : 0); break;
            case "reset": shaker.Reset(); break;
            case "listener": shaker.Listener = At(n[0], n[1]).Value; break;
            case "intensity": shaker.Intensity = n[0].Value; break;
            case "roll_intensity": shaker.RollIntensity = n[0].Value; break;
            case "time_scale": shaker.TimeScale = n[0].Value; break;
            case "paused": shaker.Paused = n[0] == 1; break;
            case "gain": shaker.Gain[PresetAt(n[0]).Group] = n[1].Value; break;
            case "update":
            case "offset_on":
                Offset offset = call == "update" ? shaker.Update(n[0].Value) : shaker.OffsetOn(Thing(n[0]));
                Answer(offset.X, offset.Y, offset.Roll, offset.Zoom);
                break;
            case "motors": Answer(shaker.Motors.Low, shaker.Motors.High); break;
            case "active": Answer(shaker.Active ? 1 : 0); break;
            case "handle_active": Answer(handles[n[0]].Active ? 1 : 0); break;
            case "trauma": Answer(shaker.Trauma(PresetAt(n[0]).Name, on: Thing(n.ElementAtOrDefault(1)))); break;
            case "texts":
                Preset preset = PresetAt(n[0]);
                Answer(Hex(preset.Name), Hex(preset.Description), Hex(preset.Group));
                break;
            case "time": Time((int)n[0]); break;
            default: throw new NotSupportedException(call);
        }
    }

    static void Time(int frames)
    {
        Stopwatch watch = Stopwatch.StartNew();
        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int frame = 0; frame < frames; frame++) shaker.Update(1.0 / 60);
        long allocated = GC.GetAllocatedBytesForCurrentThread() - before;
        Answer(watch.Elapsed.TotalSeconds, allocated);
    }
}
