package longeron.dynamics.opencl;

import longeron.dynamics.Frame;
import longeron.dynamics.Mat3;
import longeron.dynamics.Mechanics;
import longeron.model.Vec3;

/** The terms that all nodes share, made in double for each of a run of sub-steps, so that launches need not wait. */
final class Schedule {
    /** The most sub-steps that it holds. */
    static final int LENGTH = 1024;

    final Buffer terms;

    private final Variant variant;
    private final Mechanics mechanics;

    Schedule(Context context, Variant variant, Mechanics mechanics) {
        this.variant = variant;
        this.mechanics = mechanics;
        terms = context.buffer(variant.term.reals(LENGTH), variant.wide, Buffer.Access.DISCARD);
    }

    /** Writes the terms of {@code count} sub-steps that follow {@code taken} earlier ones of the cycle. */
    void write(Frame frame, double damping, int taken, int count) {
        Mat3 back = frame.turn(-1);
        Vec3 fall = mechanics.gravity().minus(frame.acceleration()).times(frame.dt() * frame.dt());
        for (int step = 0; step < count; step++) {
            int record = variant.term.start(step);
            Mat3 toFrame = Mat3.IDENTITY.plus(frame.turn(-taken - step));
            terms.put(record + variant.turning, frame.turns() ? 1 : 0);
            terms.put(record + variant.fall, 1, toFrame.times(fall));
            put(record + variant.turn, back);
            put(record + variant.toFrame, toFrame);
            if (variant.damping != RecordLayout.ABSENT) {
                terms.put(record + variant.damping, damping);
            }
        }
    }

    private void put(int index, Mat3 matrix) {
        terms.put(index, 1, matrix.x());
        terms.put(index + 3, 1, matrix.y());
        terms.put(index + 6, 1, matrix.z());
    }
}
