// A game for test_live.py. It also prints whether the bank that it read is the one compiled in.
using System;
using System.Collections;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Threading;
using System.Threading.Tasks;
using Shake;

static class Live
{
    static void Main()
    {
        var shaker = new Shaker(Presets.Bank);
        LetItLook(shaker);
        object read = typeof(Shaker).GetField("bank", BindingFlags.NonPublic | BindingFlags.Instance).GetValue(shaker);
        Console.WriteLine($"= {read != Presets.Bank} {AreAlike(read, Presets.Bank)}");
        shaker.Play("hum");
        foreach (string version in Environment.GetEnvironmentVariable("VERSIONS").Split('\n'))
        {
            File.Copy(version, Environment.GetEnvironmentVariable("BANK"), true);
            Thread.Sleep(110);
            LetItLook(shaker);
            Console.WriteLine("= " + Math.Round(shaker.Update(1).X));
        }
        for (int frame = 0; frame < 3; frame++) shaker.Live(save: true);
#if UNITY_EDITOR
        UnityEditor.EditorApplication.playModeStateChanged(UnityEditor.PlayModeStateChange.EnteredEditMode);
#endif
    }

    static void LetItLook(Shaker shaker)
    {
        for (int frame = 0; frame < 2; frame++)
        {
            shaker.Live();
            Type export = typeof(Shaker).GetNestedType("Export", BindingFlags.NonPublic);
            (export?.GetField("looking", BindingFlags.NonPublic | BindingFlags.Static).GetValue(null) as Task)?.Wait();
        }
    }

    static bool AreAlike(object a, object b)
    {
        if (a == null || b == null || a.GetType() != b.GetType()) return a == b;
        if (a is double) return a.Equals(b) || Math.Abs((double)a / (double)b - 1) < 1e-15;
        if (a is IConvertible) return a.Equals(b);
        if (a is IList) return ((IList)a).Count == ((IList)b).Count && ((IList)a).Cast<object>().Zip(((IList)b).Cast<object>(), AreAlike).All(x => x);
        return a.GetType().GetFields().All(field => AreAlike(field.GetValue(a), field.GetValue(b)));
    }
}
