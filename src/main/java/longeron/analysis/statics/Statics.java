package longeron.analysis.statics;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import longeron.analysis.SolverListener;
import longeron.fault.InputException;
import longeron.fault.NoAnswerException;
import longeron.fault.Option;
import longeron.math.Vectors;
import longeron.mechanics.BarStiffness;
import longeron.mechanics.Triples;
import longeron.mechanics.Unknowns;
import longeron.mechanics.frame.FrameElements;
import longeron.model.Bonds;
import longeron.model.LoadCase;
import longeron.model.Model;
import org.jspecify.annotations.Nullable;

/**
 * Solves one structure's load cases. Every method throws {@link NoAnswerException} for a mechanism, or if it finds no
 * equilibrium. Linear cases that follow each other with the same supports share one factorization.
 */
public final class Statics {
    /** A relaxed result is searched for mechanisms if a factorization is cheap. */
    private static final int MOST_NODES_SEARCHED = 20_000;

    /** How closely relaxation, which is slow and less exact, makes loads that follow the shape agree with it. */
    private static final double RELAXED_LOADS = Equilibrium.WORST_RESIDUAL / 4;

    /** Finds the displacement triples under forces that stay as they are. */
    public interface Relaxer {
        double[] displacement(double[] loads, IntToDoubleFunction extension);
    }

    /** A reaction below this share of the largest force is rounding. */
    private static final double ROUNDING = 1e-9;

    /** The drawn shape's stiffness on some unknowns, less one for each free spin. */
    private record Factorization(Unknowns unknowns, LooseDirections spins, FactoredStiffness factored) {}

    private final Model model;
    private final boolean inertiaRelief;
    private @Nullable Double time;
    private final SolverListener listener;
    private final BarStiffness drawn;
    private final FrameElements frame;
    private final Triples triples;
    private @Nullable Factorization shared;
    private int factorizations;

    /**
     * Prepares to solve, or refuses a structure that has a body, a link or an obstacle.
     *
     * @param inertiaRelief solves a structure that is free to fly as it accelerates
     * @param time at which curves are read, or null for their factors of greatest size
     */
    public Statics(Model model, boolean inertiaRelief, @Nullable Double time, SolverListener listener) {
        if (inertiaRelief && model.totalMass() == 0) {
            throw new InputException("Inertia relief needs mass. Give the nodes a mass, or the bonds a density.");
        }
        this.model = model;
        this.inertiaRelief = inertiaRelief;
        this.time = time;
        this.listener = listener;
        model.requireTruss("the search for an equilibrium");
        drawn = BarStiffness.drawn(model);
        frame = new FrameElements(model);
        triples = frame.triples();
    }

    /** Sets the time for the cases that follow. They keep sharing a factorization. */
    public void readCurvesAt(double time) {
        this.time = time;
    }

    /** How often the drawn shape has been factored for linear cases. */
    int factorizations() {
        return factorizations;
    }

    public Equilibrium linear(LoadCase loadCase) {
        return linear(loadCase, state -> Optional.empty());
    }

    /** The same with a further check, whose warning the listener hears. */
    public Equilibrium linear(LoadCase loadCase, Function<LinearState, Optional<String>> check) {
        return checkedState(loadCase, check).equilibrium();
    }

    /** The same with its factorization. */
    public LinearState checkedState(LoadCase loadCase, Function<LinearState, Optional<String>> check) {
        LinearState state = linearState(loadCase);
        Equilibrium found = state.equilibrium();
        LargestTurn.ofLinear(drawn, found.displacement(), found.shape()::greatestSlope)
                .ifPresent(listener::warning);
        check.apply(state).ifPresent(listener::warning);
        return state;
    }

    /** The linear equilibrium with its factorization. Its displacements may have any size, and get no warning. */
    public LinearState linearState(LoadCase loadCase) {
        StaticProblem given = problem(loadCase);
        double[] initialStretches = given.initialStretches(drawn);
        double forceScale = given.forceScale(initialStretches);
        LooseDirections loose = LooseDirections.find(new Stiffness(drawn, frame.stiffness()), given.unknowns());
        StaticProblem relieved =
                inertiaRelief ? given.relievedBy(RigidModes.ofRelief(frame, given.unknowns(), loose)) : given;
        StaticProblem problem = resisted(relieved, loose, forceScale);
        RigidModes rigid = allowed(RigidModes.ofHeld(frame, loose.hold(listener), loose), false);
        Factorization factorization = factored(rigid.pinned(), loadCase);
        LinearSolver solver = new LinearSolver(problem, factorization.factored, initialStretches);
        holdSpins(factorization.spins, solver, forceScale);
        double[] displacement = rigid.removeFrom(solver.displacement());
        Equilibrium equilibrium =
                new Equilibrium(problem, drawn, displacement, solver.stretches(), solver.strains(), forceScale);
        solver.noteSlackMechanism(listener);
        problem.supports()
                .warning(equilibrium.reactions(), ROUNDING * forceScale)
                .ifPresent(listener::warning);
        return new LinearState(problem, rigid, solver, equilibrium, forceScale);
    }

    /** Refuses a load in a loose direction, unless the input asks for such directions to be held whatever acts there. */
    private StaticProblem resisted(StaticProblem problem, LooseDirections loose, double forceScale) {
        double[] unresisted = loose.unresisted(problem.loads(), forceScale);
        if (unresisted.length == 0) {
            return problem;
        }
        if (model.isFrame() && model.framework().holdsLoose() && !inertiaRelief) {
            listener.warning(
                    "A load acts where nothing resists, as on " + Mechanism.mainMover(triples, unresisted)
                            + ". The input asks for such directions to be held, so that load goes into a reaction and not into the structure.");
            return problem.heldTo(loose.held());
        }
        throw Mechanism.refusal(
                triples,
                unresisted,
                "a load acts where no bond resists",
                "Add a bond or a support."
                        + (model.isFrame()
                                ? ""
                                : " If it should sag until it holds, as a cable does, use " + Option.NONLINEAR + "."));
    }

    /** Notes the spins that were held, or refuses them if their holds had to carry anything. */
    private void holdSpins(LooseDirections spins, LinearSolver solver, double forceScale) {
        if (spins.isEmpty()) {
            return;
        }
        double[] driven = spins.unresisted(solver.unbalanced(), Math.max(forceScale, solver.greatestForce()));
        if (driven.length > 0) {
            throw Mechanism.refusal(
                    triples,
                    driven,
                    "a load drives a turn that nothing resists, such as a beam's spin about its axis",
                    "Clamp this turn at one node, or take away a pin.");
        }
        spins.hold(listener);
    }

    public Equilibrium nonlinear(LoadCase loadCase) {
        model.requirePinned("a nonlinear solve");
        StaticProblem given = problem(loadCase);
        double forceScale = given.forceScale(drawn);
        RigidModes rigid = rigidModes(LooseDirections.lasting(given, drawn).hold(listener));
        return checked(NonlinearSolution.find(given, forceScale, rigid, inertiaRelief, listener), true);
    }

    /** Takes the displacement that dynamic relaxation finds, and checks it as any other. */
    public Equilibrium relaxed(LoadCase loadCase, Relaxer relaxer) {
        model.requirePinned("a relaxation");
        StaticProblem problem = problem(loadCase);
        Unknowns unknowns = rigidModes(LooseDirections.lasting(problem, drawn).hold(listener))
                .unknowns();
        boolean search = model.nodes().count() <= MOST_NODES_SEARCHED;
        if (!search) {
            listener.notice(String.format(
                    Locale.ROOT,
                    "Above %,d nodes, " + Option.RELAX + " does not look for mechanisms that no load drives.",
                    MOST_NODES_SEARCHED));
        }
        double forceScale = problem.forceScale(drawn);
        AndersonMixer mixer = new AndersonMixer();
        double[] loads = problem.loads();
        for (int round = 1; ; round++) {
            DeformedState state = new DeformedState(problem, relaxer.displacement(loads, problem.loading()::extension));
            StaticProblem found = problem.on(state.displacement, false);
            double excess = Vectors.largest(unknowns.reduce(Vectors.plus(found.loads(), -1, loads)));
            if (excess <= RELAXED_LOADS * Math.max(forceScale, Vectors.largest(state.forces))
                    || round == AndersonMixer.MOST_ROUNDS) {
                Equilibrium equilibrium = checked(new NonlinearSolution(found, state, unknowns, forceScale), search);
                LargestTurn.ofRelaxed(drawn, state).ifPresent(listener::warning);
                return equilibrium;
            }
            loads = mixer.next(loads, found.loads());
        }
    }

    private Equilibrium checked(NonlinearSolution settled, boolean search) {
        Equilibrium equilibrium = settled.checked();
        DeformedState state = settled.state();
        if (search) {
            BarStiffness taut = state.tangent
                    .withAxial(model.bonds()::stiffness)
                    .ignoringForcesBelow(1e-8 * settled.forceScale(), state.forces);
            LooseDirections loose = LooseDirections.find(new Stiffness(taut), settled.unknowns());
            FactoredStiffness factored = new FactoredStiffness(taut, loose.hold(listener));
            factored.mechanism().ifPresent(motion -> {
                requireHeldBySlackCables(factored, state);
                listener.notice(Mechanism.ofSlackCables(triples, motion));
            });
            if (factored.instability().isPresent()) {
                listener.warning(
                        "This equilibrium is unstable: the least disturbance would make the structure buckle.");
            }
        }
        return equilibrium;
    }

    /** Refuses a mechanism, unless it only swings slack cables, which would come taut and stop it. */
    private void requireHeldBySlackCables(FactoredStiffness factored, DeformedState state) {
        Bonds bonds = model.bonds();
        BarStiffness bars = factored.bars();
        BarStiffness tethered = bars.withTransverse(i -> bonds.isCable(i) && state.stretches[i] < 0
                ? bonds.stiffness(i)
                : bars.tangent(i).transverse());
        refuseMechanism(new FactoredStiffness(tethered, factored.unknowns()), () -> "");
    }

    private StaticProblem problem(LoadCase loadCase) {
        LoadChecks.ofEquilibrium(model, loadCase, time).forEach(listener::warning);
        return StaticProblem.of(AppliedLoads.of(model, loadCase, time), frame);
    }

    /** The rigid motions that the supports allow. They are refused, unless inertia or hanging can settle them. */
    private RigidModes rigidModes(Unknowns unknowns) {
        return allowed(new RigidModes(unknowns, triples.zeros()), true);
    }

    private RigidModes allowed(RigidModes modes, boolean mayHang) {
        boolean supported =
                modes.isEmpty() || (mayHang && modes.unknowns().slides().dimensions() == 0);
        if (!supported && !inertiaRelief) {
            throw Mechanism.refusal(
                    triples,
                    modes.any(),
                    "no support keeps it from moving as a rigid body",
                    "Add supports or, if it flies free, use " + Option.INERTIA_RELIEF + ".");
        }
        return modes;
    }

    private Factorization factored(Unknowns unknowns, LoadCase loadCase) {
        if (shared == null || !shared.unknowns.sameAs(unknowns)) {
            shared = null; // Its memory is needed.
            boolean cables = !model.bonds().pushesAsItPulls();
            LooseDirections spins = LooseDirections.spins(unknowns, List.of(frame.stiffness()));
            Unknowns held = spins.held();
            held.pattern().requireMemory(cables ? 3 : 1);
            FactoredStiffness factored = new FactoredStiffness(new Stiffness(drawn, frame.stiffness()), held);
            factorizations++;
            refuseMechanism(factored, () -> linearAdvice(loadCase, cables));
            shared = new Factorization(unknowns, spins, factored);
        }
        return shared;
    }

    /** What a linear solve adds to the refusal of a mechanism, where the forces in it may be what holds it. */
    private String linearAdvice(LoadCase loadCase, boolean cables) {
        if (model.isFrame()) {
            return "";
        }
        if (Prestress.isIn(model, loadCase)) {
            return " If its prestress should stop it, as in a tensegrity, use " + Option.NONLINEAR
                    + ": a linear solve leaves that stiffness out.";
        }
        return cables ? " If it should hang from its cables, use " + Option.NONLINEAR + "." : "";
    }

    private void refuseMechanism(FactoredStiffness factored, Supplier<String> advice) {
        factored.mechanism().ifPresent(motion -> {
            throw Mechanism.refusal(
                    triples,
                    motion,
                    model.isFrame()
                            ? "it can move without straining anything"
                            : "it can move without stretching any bond",
                    "Add a bond or a support that stops this motion." + advice.get());
        });
    }
}
