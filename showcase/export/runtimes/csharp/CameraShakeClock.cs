// Hit-stop in Unity: Time.timeScale is slowed to a crawl, and the game's own is never lost.

#if UNITY_5_3_OR_NEWER
namespace Shake
{
    // In here they come before a game's own names.
    using global::System;
    using global::System.Collections.Generic;
    using global::UnityEngine;

    public sealed partial class CameraShake
    {
        double owed; // seconds that the shaker has frozen, and Unity has yet to lose

        // Unity loses whole frames, and a play from a script comes too late for its own.
        void FollowFreeze(float dt)
        {
            bool wasSlowed = Time.deltaTime < dt * Clock.GameScale * Clock.Crawl * 2;
            double frozen = dt - Shaker.WorldDt;
            owed = frozen > Maths.Hair ? Math.Max(owed + frozen - (wasSlowed ? dt : 0), 0) : 0;
            Clock.Count(dt, wasSlowed);
            Clock.Hold(this, owed + Shaker.FreezeLeft > dt / 2);
        }

        // The one owner of Time.timeScale, for every component.
        static class Clock
        {
            // Not 0, so that it can be told from a game's own pause.
            public const float Crawl = 1f / 8192;

            static readonly HashSet<CameraShake> holders = new HashSet<CameraShake>();
            static float games = 1, ours = -1; // the game's scale, and what was last made of it
            static bool isSlowing;
            static double lasted, respite;
            static int countedFrame = -1;

            // What it would be with no hit-stop. A game may have multiplied ours, or have saved it
            // and put it back later.
            public static float GameScale => Time.timeScale == ours ? games
                : isSlowing && Time.timeScale < ours * 8 ? Time.timeScale / Crawl
                : Time.timeScale;

            public static void Hold(CameraShake holder, bool holds)
            {
                if (holds) holders.Add(holder);
                else holders.Remove(holder);
                float scale = GameScale;
                isSlowing = holders.Count > 0 && respite <= 0 && scale > 0;
                if (isSlowing)
                {
                    games = scale;
                    scale = ours = games * Crawl;
                }
                if (Time.timeScale != scale) Time.timeScale = scale;
            }

            // Two shakers that take turns must not hold the game for ever.
            public static void Count(float dt, bool wasSlowed)
            {
                if (countedFrame == Time.frameCount) return;
                countedFrame = Time.frameCount;
                lasted = wasSlowed ? lasted + dt : 0;
                respite = lasted > Shaker.LongestFreeze - dt / 2 ? Shaker.Respite : respite - dt;
            }
        }
    }
}
#endif
