// The component for Unity. Other engines skip this file.

#if UNITY_5_3_OR_NEWER
using UnityEngine;

namespace Shake
{
    /// <summary>
    /// Put it on a camera, and call Play. It shakes the projection, and never moves the transform.
    /// </summary>
    [RequireComponent(typeof(Camera))]
    [DefaultExecutionOrder(10000)] // after whatever sets the camera's size or field of view
    public sealed class CameraShake : MonoBehaviour
    {
        const float SmallestMagnification = 0.05f;

        [Tooltip("The presets' pixels are those of a view this high.")]
        public float referenceHeight = 720;
        [Tooltip("The pixels of a preset's falloff in one unit of the world.")]
        public float pixelsPerUnit = 100;
        [Tooltip("Who feels the shakes. With none, it is the camera.")]
        public Transform listener;

        bool isShaken;

        /// <summary>For the player's settings, the pause and the motors.</summary>
        public Shaker Shaker { get; } = new Shaker(Presets.Bank);

        /// <summary>As Shaker.Play, with a place and a direction in the world.</summary>
        public Handle Play(
            string preset, Vector3? at = null, Vector3? direction = null, double strength = 1,
            double rate = 1, long? seed = null, bool ignoreTimeScale = false)
        {
            Listen();
            Point? place = at.HasValue ? ToPoint(at.Value) : (Point?)null;
            if (at.HasValue && !direction.HasValue) direction = ListenerPosition - at.Value;
            Point? aim = direction.HasValue ? InView(direction.Value) : (Point?)null;
            return Shaker.Play(preset, place, aim, strength, rate, seed, ignoreTimeScale);
        }

        /// <summary>
        /// A place in the world as the shaker knows it, for Handle.Set. Distances count along x and
        /// y for an orthographic camera, and along the ground's x and z for any other.
        /// </summary>
        public Point ToPoint(Vector3 place)
        {
            float y = GetComponent<Camera>().orthographic ? place.y : place.z;
            return new Point(place.x * pixelsPerUnit, y * pixelsPerUnit);
        }

        Vector3 ListenerPosition => (listener ? listener : transform).position;

        Point InView(Vector3 way) =>
            new Point(Vector3.Dot(way, transform.right), Vector3.Dot(way, transform.up));

        void Listen() => Shaker.Listener = ToPoint(ListenerPosition);

        void LateUpdate()
        {
            Listen();
            Shaker.TimeScale = Time.timeScale;
            Offset offset = Shaker.Update(Time.unscaledDeltaTime);
            Rest();
            isShaken = offset.X != 0 || offset.Y != 0 || offset.Roll != 0 || offset.Zoom != 0;
            if (!isShaken) return;

            Camera view = GetComponent<Camera>();
            float height = referenceHeight / 2, width = height * view.aspect;
            float size = Mathf.Max(1 + (float)offset.Zoom, SmallestMagnification);
            view.projectionMatrix = Matrix4x4.Scale(new Vector3(size / width, size / height, 1))
                * Matrix4x4.Rotate(Quaternion.Euler(0, 0, (float)offset.Roll))
                * Matrix4x4.Translate(new Vector3((float)-offset.X, (float)-offset.Y, 0))
                * Matrix4x4.Scale(new Vector3(width, height, 1))
                * view.projectionMatrix;
        }

        void OnDisable() => Rest();

        void Rest()
        {
            if (isShaken) GetComponent<Camera>().ResetProjectionMatrix();
            isShaken = false;
        }
    }
}
#endif
