using System;
using System.Globalization;
using System.Reflection;
using Shake;
using Stats;
using UnityEngine;

// A name that the release left free must not become ambiguous.
namespace Stats { class Fatigue { } class Stance { } }

static class Game
{
    static void Main()
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        GC.KeepAlive(new object[] { new Fatigue(), new Stance() });
        var shaker = new Shaker(Presets.Bank, 3, 0.5) { Listener = new Point(5, 5), TimeScale = 0.5, Paused = false };
        shaker.Gain["shake"] = 2;
        Handle handle = shaker.Play("hit", at: new Point(-200, 0), strength: 1.5, ignoreTimeScale: false);
        handle.Set(rate: 2, over: 0);
        Offset offset = shaker.Update(0.04);
        Console.WriteLine($"= {offset.X} {offset.Y} {offset.Roll} {shaker.Offset.Zoom} {shaker.Motors.Low}");
        handle.Stop();
        shaker.StopAll();
        shaker.Reset();
        Console.WriteLine($"= {(handle.Active || shaker.Active ? 1 : 0)} {shaker.Trauma("hit")}");

        var shake = new CameraShake { pixelsPerUnit = 50, listener = null };
        shake.Play("hit", at: new Vector3(2, 3, 0)).Set(at: shake.ToPoint(new Vector3(1, 1, 0)));
        typeof(CameraShake).GetMethod("LateUpdate", BindingFlags.NonPublic | BindingFlags.Instance).Invoke(shake, null);
        Vector3 shown = Camera.main.WorldToScreenPoint(new Vector3(6, 7, 0));
        Console.WriteLine($"= {shown.x} {shown.y} {shake.referenceHeight} {shake.transform.position.x}");
    }
}
