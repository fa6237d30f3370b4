package longeron.dynamics.opencl;

import longeron.dynamics.Mechanics;
import longeron.dynamics.State;

/** What the sub-steps of either shape read and write on the device. */
final class Records {
    final Variant variant;
    final Layout layout;
    final DeviceNodes nodes;
    final DeviceSprings springs;
    final Buffer bonds;
    final Buffer firstRow;
    final Schedule schedule;

    Records(Context context, Plan plan, Mechanics mechanics, State start) {
        variant = plan.variant();
        layout = plan.layout();
        Drives drives = plan.drives();
        nodes = new DeviceNodes(context, plan, mechanics, start);
        springs = new DeviceSprings(context, variant, layout, mechanics, drives, start, !plan.foldsOnDevice());
        bonds = context.buffer(variant.bond.reals(layout.slotCount()), variant.wide, Buffer.Access.DISCARD);
        firstRow = context.buffer(layout.firstRow);
        schedule = new Schedule(context, variant, mechanics, drives.curves);
    }

    /** Sets the arguments that both shapes take after their first four, and returns the index of the next. */
    int lendTo(Kernel kernel) {
        kernel.set(4, schedule.terms, nodes.records, bonds, springs.records, firstRow, layout.placeCount());
        return 10;
    }

    /** See {@link Backend#bytesPerStep}. Only a frame that turns reads the centrifugal kicks. */
    long bytesPerStep(boolean turning) {
        int slots = layout.slotCount();
        // Moves and points are read and written, and so are the tile shape's reactions.
        int again = (turning ? 3 : 0) + 8 * variant.parts + (variant.shape.tiled() ? 8 : 0);
        long reals = variant.bond.reals(slots)
                + variant.spring.reals(slots)
                + variant.node.reals(layout.placeCount())
                + (long) again * layout.placeCount();
        return reals * (variant.wide ? Double.BYTES : Float.BYTES) + (long) Integer.BYTES * slots;
    }
}
