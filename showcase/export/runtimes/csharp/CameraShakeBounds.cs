// Keeps a shaken orthographic view inside `bounds` without deadening the shake.

#if UNITY_5_3_OR_NEWER
namespace Shake
{
    // In here they come before a game's own names.
    using global::System;
    using global::UnityEngine;

    public sealed partial class CameraShake
    {
        // A move into an edge bounces back off it. Where there is no room to move or turn, zooming
        // in makes some; but not with `snap`, since that would smear whole pixels.
        void Confine()
        {
            float unit = View.orthographicSize;
            Vector3 centre = transform.position, move = transform.rotation * shown.Move * unit;
            Vector3 still = Reach(0, unit), reach = Reach(shown.Roll, unit / shown.Size);
            var across = new Span(bounds.x - centre.x, bounds.width, still.x, reach.x, move.x);
            var upward = new Span(bounds.y - centre.y, bounds.height, still.y, reach.y, move.y);
            float zoom = snap > 0 ? 1 : Mathf.Max(1, Mathf.Max(across.Zoom, upward.Zoom));
            Point way = InView(new Vector3(across.Bounced(zoom), upward.Bounced(zoom), 0) / unit);
            shown.Move = new Vector3(Stepped(way.X), Stepped(way.Y), 0);
            shown.Size *= zoom;
        }

        // How far the view's corners get from its centre, along the world's axes.
        Vector3 Reach(float roll, float halfHeight)
        {
            Quaternion turn = transform.rotation * Quaternion.Euler(0, 0, -roll);
            Vector3 right = turn * new Vector3(View.aspect, 0, 0), up = turn * new Vector3(0, 1, 0);
            float x = Math.Abs(right.x) + Math.Abs(up.x), y = Math.Abs(right.y) + Math.Abs(up.y);
            return new Vector3(x, y, 0) * halfHeight;
        }

        float Stepped(double share)
        {
            const double slack = 1e-3; // of a step, for rounding
            double step = snap / (View.pixelHeight / 2.0);
            if (snap <= 0) return (float)share;
            return (float)(Math.Sign(share) * Math.Floor(Math.Abs(share) / step + slack) * step);
        }

        // The room along one axis, from the still view's centre.
        struct Span
        {
            readonly float low, high, reach, move;

            // A view that is outside already gets no further out.
            public Span(float from, float length, float still, float reach, float move)
            {
                low = Mathf.Min(from, -still);
                high = Mathf.Max(from + length, still);
                this.reach = reach;
                this.move = move;
            }

            public float Zoom =>
                reach / Mathf.Max((high - low) / 2 - Math.Abs(move), (high - low) / 4);

            public float Bounced(float zoom)
            {
                float least = low + reach / zoom, most = high - reach / zoom;
                float place = Mathf.Clamp(0, least, most) + move;
                return Mathf.Clamp(2 * Mathf.Clamp(place, least, most) - place, least, most);
            }
        }
    }
}
#endif
