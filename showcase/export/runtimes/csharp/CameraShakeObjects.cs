// Moves the transforms that are played on, only while they are drawn.

#if UNITY_5_3_OR_NEWER
namespace Shake
{
    // In here they come before a game's own names.
    using global::System.Collections.Generic;
    using global::UnityEngine;

    public sealed partial class CameraShake
    {
        // Of every component, so that two which shake one object give it back in order.
        static readonly List<Posed> posedObjects = new List<Posed>();

        readonly List<object> things = new List<object>();

        void PoseObjects()
        {
            Shaker.ListObjects(things);
            foreach (object thing in things)
            {
                var target = thing as Transform;
                Shown its = ShownFor(Shaker.OffsetOn(thing));
                if (target && its.IsShaking) Pose(target, its);
            }
        }

        // By the same share of the picture, however far away it is.
        void Pose(Transform target, Shown its)
        {
            var before = new Posture(target);
            float depth = Vector3.Dot(target.position - transform.position, transform.forward);
            float halfHeight = (View.orthographic ? 1 : depth) / View.projectionMatrix.m11;
            target.position += transform.rotation * its.Move * halfHeight;
            target.rotation = Quaternion.AngleAxis(-its.Roll, transform.forward) * target.rotation;
            target.localScale *= its.Size;
            var after = new Posture(target);
            posedObjects.Add(new Posed { Target = target, Before = before, After = after });
        }

        // Whatever another script has assigned meanwhile stays.
        static void GiveObjectsBack()
        {
            for (int i = posedObjects.Count - 1; i >= 0; i--)
            {
                Transform target = posedObjects[i].Target;
                if (!target) continue;
                Posture before = posedObjects[i].Before, after = posedObjects[i].After;
                var now = new Posture(target);
                if (now.Position.Equals(after.Position)) target.localPosition = before.Position;
                if (now.Rotation.Equals(after.Rotation)) target.localRotation = before.Rotation;
                if (now.Scale.Equals(after.Scale)) target.localScale = before.Scale;
            }
            posedObjects.Clear();
        }

        struct Posed
        {
            public Transform Target;
            public Posture Before, After;
        }

        struct Posture
        {
            public readonly Vector3 Position, Scale;
            public readonly Quaternion Rotation;

            public Posture(Transform target)
            {
                Position = target.localPosition;
                Rotation = target.localRotation;
                Scale = target.localScale;
            }
        }
    }
}
#endif
