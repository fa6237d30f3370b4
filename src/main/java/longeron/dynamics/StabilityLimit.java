package longeron.dynamics;

import java.util.Arrays;
import java.util.SplittableRandom;
import longeron.model.Bonds;
import longeron.model.Freedom;
import longeron.model.Vec3;
import org.ejml.dense.row.decomposition.eig.symm.SymmetricQrAlgorithm_DDRM;

/**
 * The longest stable step, 2/ω, where ω is the highest natural frequency of the starting shape. A bond's stiffness is
 * k·hhᵀ along its direction h, plus N/l across it while it is in tension. A slack cable counts as taut, since it may
 * become so.
 */
public final class StabilityLimit {
    private static final int LANCZOS_STEPS = 100;

    private final Mechanics mechanics;
    private final Bonds bonds;
    private final double[] start;

    public StabilityLimit(Mechanics mechanics) {
        this.mechanics = mechanics;
        bonds = mechanics.structure().bonds();
        start = mechanics.startingDisplacement();
    }

    /**
     * A step that is sure to be stable, and is at least 1/√2 of the limit; infinite if nothing bounds it. It takes one
     * pass: ω² lies between the highest ω² of a single node with all others held, and twice that.
     */
    public double lowerBound() {
        double[] blocks = new double[9 * mechanics.nodeCount()];
        for (int i = 0; i < bonds.count(); i++) {
            for (int axis = 0; axis < 3; axis++) {
                Vec3 row = resistance(i, Vec3.axis(axis));
                row.addTo(blocks, 3 * bonds.a(i) + axis);
                row.addTo(blocks, 3 * bonds.b(i) + axis);
            }
        }
        double highest = 0;
        for (int i = 0; i < mechanics.nodeCount(); i++) {
            Mat3 block = new Mat3(Vec3.at(blocks, 3 * i), Vec3.at(blocks, 3 * i + 1), Vec3.at(blocks, 3 * i + 2));
            highest = Math.max(highest, greatestStiffness(block, mechanics.freedom(i)) * mechanics.inverseMass(i));
        }
        return 2 / Math.sqrt(2 * highest);
    }

    /** The limit itself, by Lanczos iteration. It approaches from above, and comes within about 0.1%. */
    public double exact() {
        int size = start.length;
        double[] previous = new double[size];
        double[] current = new SplittableRandom(1).doubles(size, -1, 1).toArray();
        double[] next = new double[size];
        double[] diagonal = new double[LANCZOS_STEPS];
        double[] beside = new double[LANCZOS_STEPS];
        scale(current, 1 / Math.sqrt(dot(current, current)));
        int steps = 0;
        while (steps < LANCZOS_STEPS) {
            apply(current, next);
            diagonal[steps] = dot(current, next);
            double before = steps == 0 ? 0 : beside[steps - 1];
            for (int i = 0; i < size; i++) {
                next[i] -= diagonal[steps] * current[i] + before * previous[i];
            }
            double norm = Math.sqrt(dot(next, next));
            beside[steps++] = norm;
            if (norm <= 1e-12 * (diagonal[steps - 1] + before)) {
                break;
            }
            scale(next, 1 / norm);
            double[] spare = previous;
            previous = current;
            current = next;
            next = spare;
        }
        SymmetricQrAlgorithm_DDRM eigenvalues = new SymmetricQrAlgorithm_DDRM();
        if (!eigenvalues.process(steps, diagonal, beside)) {
            return lowerBound();
        }
        double highest = 0;
        for (int i = 0; i < steps; i++) {
            highest = Math.max(highest, eigenvalues.getEigenvalue(i));
        }
        return 2 / Math.sqrt(highest);
    }

    /** The force with which a bond resists its ends moving apart by the given vector. */
    private Vec3 resistance(int bond, Vec3 apart) {
        Vec3 span = mechanics.span(bond, start);
        double square = span.dot(span);
        if (square == 0) {
            return apart.times(mechanics.greatestStiffness(bond));
        }
        double across = Math.max(0, mechanics.tension(bond, start)) / Math.sqrt(square);
        return span.times((mechanics.greatestStiffness(bond) - across) * span.dot(apart) / square)
                .plus(apart.times(across));
    }

    /** The product with M^(−½)·K·M^(−½), in the free directions. */
    private void apply(double[] vector, double[] result) {
        double[] motion = vector.clone();
        weigh(motion);
        Arrays.fill(result, 0);
        for (int i = 0; i < bonds.count(); i++) {
            Vec3 force = resistance(i, Vec3.at(motion, bonds.b(i)).minus(Vec3.at(motion, bonds.a(i))));
            force.addTo(result, bonds.b(i));
            force.times(-1).addTo(result, bonds.a(i));
        }
        weigh(result);
    }

    private void weigh(double[] triples) {
        for (int i = 0; i < mechanics.nodeCount(); i++) {
            Vec3 free = mechanics.freedom(i).project(Vec3.at(triples, i));
            free.times(Math.sqrt(mechanics.inverseMass(i))).store(triples, i);
        }
    }

    /** The greatest eigenvalue of a symmetric block within the free directions, from the cubic's closed form. */
    private static double greatestStiffness(Mat3 block, Freedom freedom) {
        Mat3 free = new Mat3(freeRow(block, freedom, 0), freeRow(block, freedom, 1), freeRow(block, freedom, 2));
        double mean = free.trace() / 3;
        if (mean <= 1e-14 * block.trace()) {
            return 0;
        }
        Mat3 b = free.times(1 / mean).minus(Mat3.IDENTITY);
        double spread = Math.sqrt((b.x().dot(b.x()) + b.y().dot(b.y()) + b.z().dot(b.z())) / 6);
        if (spread < 1e-9) {
            return mean;
        }
        double cosine = b.x().dot(b.y().cross(b.z())) / (2 * spread * spread * spread);
        return mean * (1 + 2 * spread * Math.cos(Math.acos(Math.max(-1, Math.min(1, cosine))) / 3));
    }

    private static Vec3 freeRow(Mat3 block, Freedom freedom, int axis) {
        return freedom.project(block.times(freedom.project(Vec3.axis(axis))));
    }

    private static double dot(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }

    private static void scale(double[] vector, double factor) {
        for (int i = 0; i < vector.length; i++) {
            vector[i] *= factor;
        }
    }
}
