package longeron.dynamics.opencl;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import longeron.dynamics.Mechanics;
import longeron.model.Bonds;
import longeron.model.Precision;

/** One build of the kernel: its shape, precision and features, the records that follow from them, and its source. */
final class Variant {
    /** What a structure pays for only if it uses it. */
    enum Feature {
        LOADS,
        SUPPORTS,
        /** Some bond has another stiffness when it is pushed. */
        CABLES,
        DAMPING,
        /** Bonds give only the change of their force since the fold, and a node's load is its imbalance there. */
        INCREMENTS;

        static Set<Feature> of(Mechanics mechanics) {
            Set<Feature> used = EnumSet.noneOf(Feature.class);
            for (int i = 0; i < mechanics.nodeCount(); i++) {
                if (!mechanics.load(i).isZero()) {
                    used.add(LOADS);
                }
                if (mechanics.freedom(i).dimensions() < 3) {
                    used.add(SUPPORTS);
                }
            }
            Bonds bonds = mechanics.structure().bonds();
            if (IntStream.range(0, bonds.count()).anyMatch(i -> bonds.pushStiffness(i) != bonds.stiffness(i))) {
                used.add(CABLES);
            }
            if (mechanics.isRelaxing()) {
                used.addAll(List.of(LOADS, DAMPING, INCREMENTS));
            }
            return used;
        }
    }

    final Shape shape;
    final Precision precision;

    /** Whether points are positions, not deflections. */
    final boolean plain;

    final boolean wide;
    final boolean increments;

    /** Quads in a point. */
    final int parts;

    /** By slot, rewritten at each fold. */
    final RecordLayout bond;

    final int span;
    final int excess;

    /** By slot, written once. */
    final RecordLayout spring;

    final int stiffness;
    final int push;
    final int rest;

    /** By node. */
    final RecordLayout node;

    final int move;
    final int mobility;
    final int centrifugal;
    final int load;
    final int whole;
    final int axis;

    /** By sub-step: what is the same for all nodes. */
    final RecordLayout term;

    final int turning;
    final int fall;
    final int turn;
    final int toFrame;
    final int damping;

    Variant(Shape shape, Precision precision, Set<Feature> features) {
        this.shape = shape;
        this.precision = precision;
        wide = precision == Precision.DOUBLE;
        plain = wide || precision == Precision.FLOAT;
        increments = precision == Precision.MIXED && features.contains(Feature.INCREMENTS);
        parts = precision == Precision.SPLIT ? 2 : 1;

        bond = new RecordLayout("BOND", shape.slice);
        span = bond.addIf(!plain, "SPAN", 3);
        excess = bond.addIf(!plain, "EXCESS", 1);

        spring = new RecordLayout("SPRING", shape.slice);
        stiffness = spring.add("STIFFNESS", 1);
        push = spring.addIf(features.contains(Feature.CABLES), "PUSH", 1);
        rest = spring.addIf(precision != Precision.LINEAR, "REST", 1);

        node = new RecordLayout("NODE", shape.slice);
        move = node.add("MOVE", 3);
        mobility = node.add("MOBILITY", 1);
        centrifugal = node.add("CENTRIFUGAL", 3);
        load = node.addIf(features.contains(Feature.LOADS), "LOAD", 3);
        whole = node.addIf(features.contains(Feature.SUPPORTS), "WHOLE", 1);
        axis = node.addIf(features.contains(Feature.SUPPORTS), "AXIS", 3);

        term = new RecordLayout("TERM", 1);
        turning = term.add("TURNING", 1);
        fall = term.add("FALL", 3);
        turn = term.add("TURN", 9);
        toFrame = term.add("TO_FRAME", 9);
        damping = term.addIf(features.contains(Feature.DAMPING), "DAMPING", 1);
    }

    /** The whole program. It holds no size, so a driver's cache serves every structure with the same features. */
    String source() {
        StringBuilder source = new StringBuilder("#define SLICE " + shape.slice + "\n#define " + shape + "\n");
        List<String> scheme = switch (precision) {
            case MIXED -> List.of(increments ? "INCREMENT" : "DEFLECTION");
            case SPLIT -> List.of("DEFLECTION", "SPLIT");
            case LINEAR -> List.of("LINEAR");
            case FLOAT -> List.of("PLAIN");
            case DOUBLE -> List.of("PLAIN", "WIDE");
        };
        scheme.forEach(name -> source.append("#define " + name + "\n"));
        List.of(bond, spring, node, term).forEach(fields -> fields.define(source));
        List.of("lanes", "point", "bond", "node").forEach(file -> append(source, file));
        (shape == Shape.TILES ? List.of("transpose", "turns", "step_tiles") : List.of("step_nodes"))
                .forEach(file -> append(source, file));
        return source.toString();
    }

    private static void append(StringBuilder source, String name) {
        String file = name + ".cl";
        try (InputStream in = Objects.requireNonNull(Variant.class.getResourceAsStream("/longeron/kernels/" + file))) {
            source.append("#line 1 \"" + file + "\"\n").append(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
