// For the benchmark: the seconds that Live adds to a frame, from two shakers that take turns.
using System;
using System.Diagnostics;
using System.Globalization;
using System.Threading;
using Shake;

static class Cost
{
    const int Frames = 600;

    static void Main()
    {
        Shaker[] shakers = { new Shaker(Presets.Bank), new Shaker(Presets.Bank) };
        Handle[] hums = Array.ConvertAll(shakers, shaker => shaker.Play("engine_idle"));
        Stopwatch[] watches = { new Stopwatch(), new Stopwatch() };
        for (int frame = 0; frame < 180 + Frames; frame++)
        {
            foreach (int side in new[] { frame % 2, 1 - frame % 2 })
            {
                if (frame >= 180) watches[side].Start();
                if (frame % 10 == 0) shakers[side].Play("pistol", at: new Point(frame, 0));
                hums[side].Set(strength: 1 + frame % 50 / 50.0);
                if (side == 1) shakers[side].Live();
                shakers[side].Update(1.0 / 60);
                watches[side].Stop();
            }
            Thread.Sleep(16);
        }
        double added = (watches[1].Elapsed - watches[0].Elapsed).TotalSeconds / Frames;
        Console.WriteLine("= " + added.ToString(CultureInfo.InvariantCulture));
    }
}
