package longeron.dynamics;

/** The three phases of a cycle, for one structure and time step on one device. Between cycles the state is all there is. */
public interface Backend extends AutoCloseable {
    /** Starts a cycle of at most so many steps from the state, with all deflections in the frame at zero. */
    void prepare(State state, Frame frame, int steps);

    /** Takes further sub-steps of the cycle. It may return before the last of them are done. */
    void substeps(int count);

    /**
     * Ends the cycle: brings the state that was prepared up to date, all but {@link Mechanics#arrive}.
     *
     * @return how much rounding the deflections risked, as the size of the forces that they would cause if each
     *     stretched its node's bonds, over the size of the true forces; zero if folding sooner would not help
     */
    double fold();

    @Override
    void close();
}
