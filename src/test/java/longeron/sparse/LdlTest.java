package longeron.sparse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import longeron.Samples;
import longeron.math.Vec3;
import longeron.model.Bonds;
import longeron.model.Model;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.junit.jupiter.api.Test;

class LdlTest {
    private final Random random = new Random(1);

    /** A sparse matrix beside its dense twin. */
    private static final class Twins {
        final int[] first;
        final SymmetricMatrix sparse;
        final DMatrixRMaj dense;

        Twins(Model model, IntUnaryOperator width) {
            first = Shapes.firstUnknowns(model, width);
            Pattern pattern = Shapes.pattern(model, node -> first[node + 1] - first[node]);
            sparse = pattern.newMatrix();
            dense = new DMatrixRMaj(pattern.size(), pattern.size());
        }

        /** Adds vvᵀ, where v is nonzero on the unknowns of two nodes. */
        void addOuter(int a, int b, double[] v) {
            int[] unknowns = IntStream.concat(
                            IntStream.range(first[a], first[a + 1]), IntStream.range(first[b], first[b + 1]))
                    .toArray();
            for (int i = 0; i < unknowns.length; i++) {
                for (int j = 0; j < unknowns.length; j++) {
                    dense.add(unknowns[i], unknowns[j], v[i] * v[j]);
                    if (j <= i) {
                        sparse.add(unknowns[i], unknowns[j], v[i] * v[j]);
                    }
                }
            }
        }

        void shift(double amount) {
            for (int i = 0; i < dense.numRows; i++) {
                sparse.add(i, i, amount);
                dense.add(i, i, amount);
            }
        }

        Ldl factor() {
            return factor(Pages.BITS);
        }

        Ldl factor(int pageBits) {
            double[] floors = new double[dense.numRows];
            // Small true pivots magnify rounding, so a pivot that should vanish lies far above the precision.
            Arrays.fill(floors, 1e-6);
            return sparse.factor(floors, pageBits);
        }

        double[] times(double[] x) {
            return CommonOps_DDRM.mult(dense, new DMatrixRMaj(x), null).data;
        }
    }

    @Test
    void agreesWithADenseSolveOnRandomGraphs() {
        for (int trial = 0; trial < 60; trial++) {
            Twins matrix = randomMatrix(Shapes.tangle(2 + 2 * trial, trial % 5, random), node -> random.nextInt(4));
            matrix.shift(0.5);
            assertSolvesAsDense(matrix, 1e-11);
            assertThat(matrix.factor().negativePivots()).isZero();
            assertThat(matrix.factor().flooredPivots()).isZero();
        }
    }

    @Test
    void agreesWithADenseSolveOnHubsRingsAndBooms() {
        for (Model model : new Model[] {
            Shapes.wheel(150),
            Samples.ring(40, 10, 0.5, (i, node) -> {}).build(),
            Samples.boom(40, new Vec3(0, 0, 0), (i, node) -> {}).build()
        }) {
            Twins matrix = randomMatrix(model, node -> 3);
            matrix.shift(0.5);
            assertSolvesAsDense(matrix, 1e-11);
        }
    }

    @Test
    void aNodeMayHaveAnyNumberOfUnknowns() {
        for (IntUnaryOperator width : new IntUnaryOperator[] {node -> 6, node -> node % 8}) {
            Twins matrix = randomMatrix(foam(4), width);
            matrix.shift(0.5);
            assertSolvesAsDense(matrix, 1e-11);
        }
    }

    @Test
    void aBlockedSolveAgreesWithSingleSolves() {
        // The foam is large enough for threads, and the tangle has loose pieces.
        for (Model model : new Model[] {foam(9), Shapes.tangle(90, 0, random), Shapes.wheel(150)}) {
            Twins matrix = randomMatrix(model, node -> node % 7);
            matrix.shift(0.5);
            Ldl ldl = matrix.factor();
            for (int count : new int[] {0, 1, 37}) {
                double[][] blocked = new double[count][];
                Arrays.setAll(blocked, k -> vector(matrix.dense.numRows));
                double[][] single = Arrays.stream(blocked).map(double[]::clone).toArray(double[][]::new);
                ldl.solve(blocked);
                for (int k = 0; k < count; k++) {
                    ldl.solve(single[k]);
                    assertThat(blocked[k]).containsExactly(single[k], within(1e-12));
                }
            }
        }
    }

    @Test
    void aBlockedSolveRefusesAVectorOfTheWrongSize() {
        Ldl ldl = new Twins(foam(3), node -> 1).factor();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ldl.solve(new double[][] {new double[27], new double[28]}))
                .withMessageContaining("28 values for 27 unknowns");
    }

    @Test
    void countsTheNegativeEigenvalues() {
        Twins matrix = randomMatrix(foam(4), node -> 3);
        var eigen = DecompositionFactory_DDRM.eig(matrix.dense.numRows, false, true);
        for (int step = 0; step < 4; step++) {
            matrix.shift(-2.5);
            assertThat(eigen.decompose(matrix.dense.copy())).isTrue();
            long negative = IntStream.range(0, matrix.dense.numRows)
                    .filter(i -> eigen.getEigenvalue(i).real < 0)
                    .count();
            assertThat((long) matrix.factor().negativePivots()).isPositive().isEqualTo(negative);
            assertSolvesAsDense(matrix, 1e-7);
        }
    }

    @Test
    void theDefiniteSolveDropsTheSignsOfThePivots() {
        Twins matrix = randomMatrix(foam(4), node -> 3);
        matrix.shift(-6);
        Ldl ldl = matrix.factor();
        double[] b = vector(matrix.dense.numRows);
        double[] x = b.clone();
        ldl.solveDefinite(x);
        assertThat(CommonOps_DDRM.dot(new DMatrixRMaj(b), new DMatrixRMaj(x))).isPositive();
        // A (L|D|Lᵀ)⁻¹ = L sign(D) L⁻¹, which is its own inverse.
        x = matrix.times(x);
        ldl.solveDefinite(x);
        assertThat(matrix.times(x)).containsExactly(b, within(1e-6));
    }

    @Test
    void floorsOnePivotForEachRigidMotionAndSolvesBalancedLoads() {
        Model model = foam(5);
        Twins matrix = new Twins(model, node -> 3);
        for (int bond = 0; bond < model.bonds().count(); bond++) {
            int a = model.bonds().a(bond);
            int b = model.bonds().b(bond);
            double[] v = new double[6];
            for (int axis = 0; axis < 3; axis++) {
                v[axis] = model.nodes().coordinate(a, axis) - model.nodes().coordinate(b, axis);
                v[3 + axis] = -v[axis];
            }
            matrix.addOuter(a, b, v);
        }
        Ldl ldl = matrix.factor();
        assertThat(ldl.flooredPivots()).isEqualTo(6);
        assertThat(ldl.negativePivots()).isZero();
        double[] balanced = matrix.times(vector(matrix.dense.numRows));
        double[] x = balanced.clone();
        ldl.solve(x);
        // The floors act as six soft supports, which carry only the magnified rounding. All other rows are exact.
        double[] found = matrix.times(x);
        assertThat(found).containsExactly(balanced, within(1e-8));
        assertThat(IntStream.range(0, x.length).filter(i -> Math.abs(found[i] - balanced[i]) > 1e-11))
                .hasSizeLessThanOrEqualTo(6);
    }

    @Test
    void eachUnknownHasItsOwnFloor() {
        Twins matrix = new Twins(foam(3), node -> 2);
        matrix.shift(-0.5);
        double[] floors = IntStream.rangeClosed(1, 54).asDoubleStream().toArray();
        double[] x = floors.clone();
        Ldl ldl = matrix.sparse.factor(floors);
        ldl.solve(x);
        assertThat(x).containsOnly(1);
        assertThat(ldl.flooredPivots()).isEqualTo(54);
        assertThat(ldl.negativePivots()).isZero();
    }

    @Test
    void aMatrixLargeEnoughForThreadsIsSolvedAndRepeatsBitForBit() {
        Twins matrix = randomMatrix(foam(10), node -> 3);
        matrix.shift(1);
        double[] expected = vector(matrix.dense.numRows);
        double[] b = matrix.times(expected);
        double[] first = b.clone();
        matrix.factor().solve(first);
        assertThat(first).containsExactly(expected, within(1e-11));
        for (int repeat = 0; repeat < 3; repeat++) {
            double[] again = b.clone();
            matrix.factor().solve(again);
            assertThat(again).isEqualTo(first);
        }
    }

    @Test
    void whereThePagesEndChangesNoBit() {
        Twins matrix = randomMatrix(foam(9), node -> node % 7);
        matrix.shift(-1);
        double[] b = vector(matrix.dense.numRows);
        Ldl whole = matrix.factor();
        double[][] expected = solvedAloneAndBlocked(whole, b);
        // The smallest pages are shorter than most strips, so many of them stay empty.
        for (int pageBits : new int[] {5, 10, 14}) {
            Ldl paged = matrix.factor(pageBits);
            assertThat(solvedAloneAndBlocked(paged, b)).isDeepEqualTo(expected);
            assertThat(paged.negativePivots()).isPositive().isEqualTo(whole.negativePivots());
        }
    }

    @Test
    void aLatticeLargeEnoughToBeOrderedByThreadsIsSolvedAndRepeatsBitForBit() {
        Model model = foam(17);
        double[] expected = vector(model.nodes().count());
        double[] first = solvedLaplacian(model, expected);
        assertThat(first).containsExactly(expected, within(1e-12));
        for (int repeat = 0; repeat < 3; repeat++) {
            assertThat(solvedLaplacian(model, expected)).isEqualTo(first);
        }
    }

    @Test
    void thereMayBeNoUnknowns() {
        Ldl ldl = new Twins(foam(3), node -> 0).factor();
        ldl.solve(new double[0]);
        assertThat(ldl.flooredPivots()).isZero();
    }

    @Test
    void refusesAnEntryBetweenNodesThatNoEdgeJoins() {
        Twins matrix = new Twins(foam(3), node -> 1);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> matrix.sparse.add(0, 26, 1))
                .withMessageContaining("no edge");
    }

    private static double[][] solvedAloneAndBlocked(Ldl ldl, double[] b) {
        double[][] solved = {b.clone(), b.clone()};
        ldl.solve(solved[0]);
        ldl.solve(new double[][] {solved[1]});
        return solved;
    }

    /** Multiplies a vector by the graph's Laplacian plus the identity, and solves for it again. */
    private static double[] solvedLaplacian(Model model, double[] x) {
        SymmetricMatrix matrix = Shapes.pattern(model, node -> 1).newMatrix();
        double[] product = x.clone();
        for (int node = 0; node < x.length; node++) {
            matrix.add(node, node, 1);
        }
        for (int bond = 0; bond < model.bonds().count(); bond++) {
            int a = model.bonds().a(bond);
            int b = model.bonds().b(bond);
            matrix.add(a, a, 1);
            matrix.add(b, b, 1);
            matrix.add(a, b, -1);
            product[a] += x[a] - x[b];
            product[b] += x[b] - x[a];
        }
        double[] floors = new double[x.length];
        Arrays.fill(floors, 1e-6);
        matrix.factor(floors).solve(product);
        return product;
    }

    private static Model foam(int side) {
        return Samples.foam(side, 1, (i, node) -> {}).build();
    }

    private Twins randomMatrix(Model model, IntUnaryOperator width) {
        Twins matrix = new Twins(model, width);
        Bonds bonds = model.bonds();
        for (int bond = 0; bond < bonds.count(); bond++) {
            int a = bonds.a(bond);
            int b = bonds.b(bond);
            int unknowns = matrix.first[a + 1] - matrix.first[a] + matrix.first[b + 1] - matrix.first[b];
            matrix.addOuter(a, b, vector(Math.max(6, unknowns)));
        }
        return matrix;
    }

    private double[] vector(int size) {
        return random.doubles(size, -1, 1).toArray();
    }

    private void assertSolvesAsDense(Twins matrix, double tolerance) {
        double[] x = vector(matrix.dense.numRows);
        DMatrixRMaj expected = new DMatrixRMaj(x.length, 1);
        assertThat(CommonOps_DDRM.solve(matrix.dense, new DMatrixRMaj(x), expected))
                .isTrue();
        matrix.factor().solve(x);
        assertThat(x).containsExactly(expected.data, within(tolerance));
    }
}
