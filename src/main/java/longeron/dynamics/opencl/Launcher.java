package longeron.dynamics.opencl;

/** What differs between the kernel shapes on the host: their own arguments, and the size of a launch. */
interface Launcher {
    /** The index of the first argument that the shapes do not share. */
    int FIRST_OWN_ARGUMENT = 10;

    /** The most sub-steps in one launch. Launches stay short, since Windows resets a GPU that is busy for 2 s. */
    int mostSteps();

    void launch();
}
