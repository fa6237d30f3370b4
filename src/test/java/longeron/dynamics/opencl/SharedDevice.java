package longeron.dynamics.opencl;

import longeron.dynamics.Backend;
import longeron.dynamics.Device;
import longeron.dynamics.Mechanics;
import longeron.dynamics.State;
import longeron.model.Precision;

/** Shares a structure of any size among a given number of work-items. */
record SharedDevice(OpenClDevice device, Sharing sharing) implements Device {
    @Override
    public String name() {
        return device.name();
    }

    @Override
    public String backend() {
        return device.backend();
    }

    @Override
    public Precision precisionFor(Precision asked) {
        return asked;
    }

    @Override
    public Backend open(Mechanics mechanics, Precision precision, State start) {
        return OpenClBackend.open(device, mechanics, precision, start, sharing);
    }
}
