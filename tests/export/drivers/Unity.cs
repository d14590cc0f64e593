// A stand-in for what the component uses of Unity, after its scripting reference, and a game that
// prints where its camera puts the marker of tests/export/test_cameras.py.
using System;
using System.Globalization;
using System.Reflection;
using UnityEngine;

static class Game
{
    static void Main()
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        var shake = new Shake.CameraShake { referenceHeight = 300 };
        Action left = () => shake.Play("push", at: new Vector3(4, 7, 0));
        Action above = () => shake.Play("push", at: new Vector3(5, 8, 0));
        Action turn = () => shake.Play("turn");
        foreach (Action plays in new[] { left, above, turn, left + turn, () => { } })
        {
            shake.Shaker.StopAll();
            plays();
            shake.GetType().GetMethod("LateUpdate", BindingFlags.NonPublic | BindingFlags.Instance).Invoke(shake, null);
            Matrix4x4 m = shake.GetComponent<Camera>().projectionMatrix;
            Console.WriteLine($"= {200 + 200 * (m.a + m.c / 2 + m.x)} {150 - 150 * (m.b + m.d / 2 + m.y)}");
        }
    }
}

namespace UnityEngine
{
    public class RequireComponent : Attribute { public RequireComponent(Type type) { } }
    public class DefaultExecutionOrder : Attribute { public DefaultExecutionOrder(int order) { } }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string text) { } }
    public static class Time { public static float timeScale = 1, unscaledDeltaTime = 0.1f; }
    public static class Mathf { public static float Max(float a, float b) => Math.Max(a, b); }

    public class Transform
    {
        public Vector3 position = new Vector3(5, 7, -10), right = new Vector3(1, 0, 0), up = new Vector3(0, 1, 0);
        public static implicit operator bool(Transform transform) => transform != null;
    }

    public class MonoBehaviour
    {
        readonly object camera = new Camera();
        public Transform transform = new Transform();
        public T GetComponent<T>() => (T)camera;
    }

    // It sees 4 by 3 units, so a unit is 100 px.
    public class Camera
    {
        public static Camera main;
        public T GetComponent<T>() => default(T);
        public bool orthographic = true;
        public float aspect = 4f / 3;
        public Matrix4x4 projectionMatrix;
        public Camera() { ResetProjectionMatrix(); }
        public void ResetProjectionMatrix() => projectionMatrix = Matrix4x4.Scale(new Vector3(1 / 2f, 1 / 1.5f, 1));
    }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public static Vector3 operator -(Vector3 p, Vector3 q) => new Vector3(p.x - q.x, p.y - q.y, p.z - q.z);
        public static float Dot(Vector3 p, Vector3 q) => p.x * q.x + p.y * q.y + p.z * q.z;
    }

    // Only about z, where a positive angle turns +x towards +y.
    public struct Quaternion
    {
        public double angle;
        public static Quaternion Euler(float x, float y, float z) => new Quaternion { angle = z * Math.PI / 180 };
    }

    // Only what acts on x and y: the columns (a, b), (c, d) and (x, y).
    public struct Matrix4x4
    {
        public double a, b, c, d, x, y;
        public static Matrix4x4 Scale(Vector3 v) => new Matrix4x4 { a = v.x, d = v.y };
        public static Matrix4x4 Translate(Vector3 v) => new Matrix4x4 { a = 1, d = 1, x = v.x, y = v.y };
        public static Matrix4x4 Rotate(Quaternion q) =>
            new Matrix4x4 { a = Math.Cos(q.angle), b = Math.Sin(q.angle), c = -Math.Sin(q.angle), d = Math.Cos(q.angle) };
        public static Matrix4x4 operator *(Matrix4x4 m, Matrix4x4 n) => new Matrix4x4
        {
            a = m.a * n.a + m.c * n.b, c = m.a * n.c + m.c * n.d, x = m.a * n.x + m.c * n.y + m.x,
            b = m.b * n.a + m.d * n.b, d = m.b * n.c + m.d * n.d, y = m.b * n.x + m.d * n.y + m.y,
        };
    }
}
