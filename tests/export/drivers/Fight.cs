// A game with no engine. Each line that comes in is a key: P prints the peak of a lone shot.
using System;
using System.Collections.Concurrent;
using System.Globalization;
using System.Threading;
using Shake;

static class Fight
{
    static void Main()
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        var keys = new ConcurrentQueue<string>();
        new Thread(() => { for (string key; (key = Console.ReadLine()) != null;) keys.Enqueue(key); }).Start();
        var shaker = new Shaker(Presets.Bank);
        shaker.Play("motor", strength: 0.2);
        while (true)
        {
            string key;
            keys.TryDequeue(out key);
            shaker.Live(save: key == "F9");
            if (key == "click")
            {
                shaker.Play("shot");
                shaker.Play("blast", at: new Point(250, 0));
                Console.WriteLine("a drone has ended");
            }
            if (key == "p") Console.WriteLine("= " + PeakOfAShot(shaker));
            shaker.Update(1.0 / 60);
            Thread.Sleep(16);
        }
    }

    static double PeakOfAShot(Shaker shaker)
    {
        double peak = 0;
        shaker.Reset();
        shaker.Play("shot");
        for (int step = 0; step < 20; step++) peak = Math.Max(peak, Math.Abs(shaker.Update(0.005).X));
        return peak;
    }
}
