package longeron.dynamics.opencl;

import longeron.dynamics.Mechanics;
import longeron.dynamics.State;
import longeron.model.Precision;
import org.jspecify.annotations.Nullable;

/** What is worked out on the host before the device is touched. */
record Plan(
        Variant variant,
        Layout layout,
        @Nullable TileTables tables,
        Drives drives,
        Sharing sharing,
        boolean foldsOnDevice) {
    static Plan of(OpenClDevice device, Mechanics mechanics, Precision precision, State start, Sharing sharing) {
        Drives drives = new Drives(mechanics);
        Variant variant = new Variant(device.shape(), precision, Features.of(mechanics, start, drives));
        Layout layout = new Layout(mechanics.structure(), device.shape(), sharing.workers(), drives.aims());
        return new Plan(
                variant,
                layout,
                device.shape().tiled() ? new TileTables(layout, variant.quadBytes()) : null,
                drives,
                sharing,
                device.fp64()
                        && mechanics.structure().bonds().count() >= device.foldsFrom()
                        && DeviceFolding.suits(variant, mechanics));
    }
}
