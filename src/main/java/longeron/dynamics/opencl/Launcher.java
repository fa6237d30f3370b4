package longeron.dynamics.opencl;

/** What differs between the kernel shapes on the host: their own buffers, and the size of a launch. */
interface Launcher {
    /** The most sub-steps in one launch. Launches stay short, since Windows resets a GPU that is busy for 2 s. */
    int mostSteps();

    /** Takes sub-steps, whose terms start at the given one of the schedule. */
    void launch(int firstStep, int steps);
}
