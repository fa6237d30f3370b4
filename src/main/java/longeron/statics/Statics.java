package longeron.statics;

import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import longeron.dynamics.LoosePieces;
import longeron.model.Bonds;
import longeron.model.Freedom;
import longeron.model.InputException;
import longeron.model.LoadCase;
import longeron.model.NoAnswerException;
import longeron.model.Structure;
import longeron.model.Vec3;
import longeron.model.Words;
import org.jspecify.annotations.Nullable;

/**
 * Solves one structure's load cases. Every method throws {@link NoAnswerException} for a mechanism, or if it finds no
 * equilibrium. Linear cases that follow each other with the same supports share one factorization.
 */
public final class Statics {
    /** A bond that turns further than this, in radians, puts a linear result in doubt. */
    private static final double SMALL_TURN = 0.1;

    /** A relaxed result is searched for mechanisms if a factorization is cheap. */
    private static final int MOST_NODES_SEARCHED = 20_000;

    private static final int RELIEF_ROUNDS = 50;

    private final Structure structure;
    private final boolean inertiaRelief;
    private final Consumer<String> notes;
    private final Stiffness drawn;
    private final double[] undisplaced;
    private @Nullable Factored shared;
    private int factorizations;

    /** With inertia relief, a structure that is free to fly is solved as it accelerates. */
    public Statics(Structure structure, boolean inertiaRelief, Consumer<String> notes) {
        if (inertiaRelief && structure.totalMass() == 0) {
            throw new InputException("Inertia relief needs mass. Give the nodes a mass, or the bonds a density.");
        }
        this.structure = structure;
        this.inertiaRelief = inertiaRelief;
        this.notes = notes;
        drawn = Stiffness.drawn(structure);
        undisplaced = new double[3 * structure.nodes().count()];
    }

    /** How often the drawn shape has been factored for linear cases. */
    public int factorizations() {
        return factorizations;
    }

    public Equilibrium linear(LoadCase loadCase) {
        Problem given = Problem.of(structure, loadCase);
        double forceScale = given.forceScale(drawn);
        Problem problem = relieved(given, undisplaced);
        LooseDirections loose = LooseDirections.find(drawn, problem.unknowns());
        double[] unresisted = loose.unresisted(problem.loads(), forceScale);
        if (unresisted.length > 0) {
            throw Mechanism.refusal(
                    structure.nodes(),
                    unresisted,
                    "a load acts where no bond resists",
                    "Add a bond or a support. If it should sag until it holds, as a cable does, use --nonlinear.");
        }
        RigidModes flight = flight(hold(loose), false);
        LinearSolver solver = new LinearSolver(problem, factored(flight.pinned()));
        double[] displacement = flight.removeFrom(solver.displacement());
        Equilibrium equilibrium = new Equilibrium(problem, drawn, displacement, solver.stretches(), forceScale);
        solver.noteWandering(notes);
        noteLargeTurns(problem, displacement);
        return equilibrium;
    }

    public Equilibrium nonlinear(LoadCase loadCase) {
        Problem given = Problem.of(structure, loadCase);
        double forceScale = given.forceScale(drawn);
        Problem problem = relieved(given, undisplaced);
        RigidModes flight = flight(hold(LooseDirections.lasting(given, drawn)), true);
        Unknowns unknowns = inertiaRelief ? flight.pinned() : flight.unknowns();
        double[] loads = problem.loads();
        LoosePieces.requireBalanced(structure, unknowns::freedom, node -> Vec3.at(loads, node), 1e-9);
        unknowns.pattern().requireMemory(2);
        Deformed state = LoadPath.follow(problem, unknowns, forceScale, notes);

        // The inertia depends on the deflected shape, and the shape on the inertia.
        for (int round = 0; inertiaRelief && round < RELIEF_ROUNDS; round++) {
            state = new Deformed(given, flight.removeFrom(state.displacement));
            problem = relieved(given, state.displacement);
            if (new Balance(problem, given.unknowns(), problem.loads(), forceScale).holdsAt(state)) {
                break;
            }
            state = Descent.from(state, new Balance(problem, unknowns, problem.loads(), forceScale));
        }
        return checked(problem, state, unknowns, forceScale, true);
    }

    /** Takes the displacement that dynamic relaxation finds, and checks it as any other. */
    public Equilibrium relaxed(LoadCase loadCase, Supplier<double[]> relaxation) {
        Problem problem = Problem.of(structure, loadCase);
        Unknowns unknowns =
                flight(hold(LooseDirections.lasting(problem, drawn)), true).unknowns();
        boolean search = structure.nodes().count() <= MOST_NODES_SEARCHED;
        if (!search) {
            notes.accept(String.format(
                    Locale.ROOT,
                    "Above %,d nodes, --relax does not look for mechanisms that no load drives.",
                    MOST_NODES_SEARCHED));
        }
        return checked(problem, new Deformed(problem, relaxation.get()), unknowns, problem.forceScale(drawn), search);
    }

    private Equilibrium checked(Problem problem, Deformed state, Unknowns unknowns, double forceScale, boolean search) {
        Equilibrium equilibrium =
                new Equilibrium(problem, state.tangent, state.displacement, state.stretches, forceScale);
        if (search) {
            Stiffness taut = state.tangent
                    .withAlong(structure.bonds()::stiffness)
                    .ignoringForcesBelow(1e-8 * forceScale, state.forces);
            LooseDirections loose = LooseDirections.find(taut, unknowns);
            Factored factored = new Factored(taut, hold(loose));
            refuseMechanism(factored);
            if (factored.instability().isPresent()) {
                notes.accept("This equilibrium is unstable: the least disturbance would make the structure buckle.");
            }
        }
        return equilibrium;
    }

    private Problem relieved(Problem problem, double[] displacement) {
        return inertiaRelief
                ? problem.withLoads(new RigidModes(problem.unknowns(), displacement).relieve(problem.loads()))
                : problem;
    }

    private Unknowns hold(LooseDirections loose) {
        if (!loose.isEmpty()) {
            notes.accept(loose.note());
        }
        return loose.held();
    }

    /** The rigid motions that the supports allow. They are refused, unless inertia or hanging can settle them. */
    private RigidModes flight(Unknowns unknowns, boolean mayHang) {
        RigidModes modes = new RigidModes(unknowns, undisplaced);
        Freedom slides = Freedom.FREE;
        for (int node = 0; node < structure.nodes().count(); node++) {
            slides = slides.and(unknowns.freedom(node));
        }
        boolean supported = modes.isEmpty() || (mayHang && slides.dimensions() == 0);
        if (!supported && !inertiaRelief) {
            throw Mechanism.refusal(
                    structure.nodes(),
                    modes.any(),
                    "its supports let it move as a rigid body",
                    "Add supports or, if it flies free, use --inertia-relief.");
        }
        return modes;
    }

    private Factored factored(Unknowns unknowns) {
        if (shared == null || !shared.unknowns().sameAs(unknowns)) {
            shared = null; // Its memory is needed.
            Bonds bonds = structure.bonds();
            boolean cables =
                    IntStream.range(0, bonds.count()).anyMatch(i -> bonds.pushStiffness(i) != bonds.stiffness(i));
            unknowns.pattern().requireMemory(cables ? 3 : 1);
            Factored factored = new Factored(drawn, unknowns);
            factorizations++;
            refuseMechanism(factored);
            shared = factored;
        }
        return shared;
    }

    private void refuseMechanism(Factored factored) {
        factored.mechanism().ifPresent(motion -> {
            throw Mechanism.refusal(
                    structure.nodes(),
                    motion,
                    "it can move without stretching any bond",
                    "Add a bond or a support that stops this motion.");
        });
    }

    private void noteLargeTurns(Problem problem, double[] displacement) {
        int worst = -1;
        double most = SMALL_TURN;
        for (int i = 0; i < structure.bonds().count(); i++) {
            double turn = drawn.direction(i).cross(drawn.apart(i, displacement)).length() / problem.drawnLength(i);
            if (turn > most) {
                most = turn;
                worst = i;
            }
        }
        if (worst >= 0) {
            notes.accept(String.format(
                    Locale.ROOT,
                    "Bond %s turns by %.2g radians, which is much for a linear solve. Compare with --nonlinear.",
                    Words.quote(structure.bonds().id(worst)),
                    most));
        }
    }
}
