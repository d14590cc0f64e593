// For test_live.py: two components have `live` on, and the key is held for a few frames.
using System.Reflection;
using UnityEngine;

static class UnityLive
{
    static void Main()
    {
        var first = new Shake.CameraShake { live = true, snap = 2 };
        var second = new Shake.CameraShake { live = true };
        foreach (string message in "OnEnable Update LateUpdate press Update Update".Split(' '))
            foreach (Shake.CameraShake each in new[] { first, second })
            {
                Input.isDown |= message == "press";
                each.GetType().GetMethod(message, BindingFlags.NonPublic | BindingFlags.Instance)?.Invoke(each, null);
            }
    }
}
