package longeron;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What programs that embed the engine rely on. A change that breaks this test breaks them. */
class PublicApiTest {
    private static final String SCENE = """
            longeron: 1
            sections: {s: {stiffness: 1}}
            nodes: [{id: a, x: 10002, y: 0.3, z: -1, mass: 2}, {id: b, x: 10002, y: 0.3, z: 1, mass: 2}]
            bonds: [{id: rod, a: a, b: b, section: s}]
            bodies:
              - {name: crate, kind: box, size: [2, 2, 2], mass: 3, position: [10005, 0, 0], rotation: [0.9238795325112867, 0, 0, 0.3826834323650898]}
              - {name: sheet, kind: cloth, size: [2, 2], points: [3, 3], mass: 9, position: [9999, -1, 3]}
            obstacles:
              - {sphere: {center: [10009, 0, 0], radius: 1}}
            """;

    @TempDir
    Path folder;

    private static Vector3 at(double x, double y, double z) {
        return new Vector3(1e4 + x, y, z);
    }

    private Motion scene() throws IOException {
        return Structure.read(Files.writeString(folder.resolve("scene.yaml"), SCENE))
                .start(Settings.DEFAULT.withStep(0.01));
    }

    @Test
    void aBuiltTrussIsSolvedAndSetInMotion() {
        Structure structure = Structure.builder()
                .spring("soft", 100)
                .node("wall", at(0, 0, 0), 0)
                .node("tip", at(1, 0, 0), 1)
                .bond("spring", "wall", "tip", "soft")
                .fix("wall", "xyz")
                .force("tip", new Vector3(5, 0, 0))
                .build();
        assertThat(structure.nodeIds()).containsExactly("wall", "tip");
        assertThat(structure.solve().force("spring")).isCloseTo(5, within(1e-9));
        assertThat(structure
                        .solveNonlinear(Settings.DEFAULT)
                        .displacement("tip")
                        .x())
                .isCloseTo(0.05, within(1e-9));
        try (Motion motion =
                structure.start(Settings.DEFAULT.withStep(Math.PI / 1e4).withPrecision("split"))) {
            Result start = motion.now();
            assertThat(motion.advanceTo(Math.PI / 10).force("spring")).isCloseTo(10, within(1e-4));
            motion.applyImpulse("tip", new Vector3(2, 0, 0));
            assertThat(motion.now().velocity("tip").x()).isCloseTo(2, within(1e-4));
            assertThat(start.time()).isZero();
            assertThatThrownBy(() -> start.force("none")).isInstanceOf(IllegalArgumentException.class);
        }
    }

    @Test
    void failuresGiveTheirReason() {
        assertThatThrownBy(() -> Structure.read(folder.resolve("none.yaml")))
                .isInstanceOfSatisfying(
                        LongeronException.class,
                        e -> assertThat(e.reason()).isEqualTo(LongeronException.Reason.BAD_INPUT));
        Structure loose = Structure.builder()
                .node("a", at(0, 0, 0), 1)
                .gravity(new Vector3(0, 0, -1))
                .build();
        assertThatThrownBy(loose::solve)
                .isInstanceOfSatisfying(
                        LongeronException.class,
                        e -> assertThat(e.reason()).isEqualTo(LongeronException.Reason.NO_ANSWER));
        assertThatThrownBy(() -> loose.start(Settings.DEFAULT.withDevice("999")))
                .isInstanceOfSatisfying(
                        LongeronException.class,
                        e -> assertThat(e.reason()).isEqualTo(LongeronException.Reason.NO_DEVICE));
    }

    @Test
    void tracesListWhatTheyMeetInOrder() throws IOException {
        try (Motion motion = scene()) {
            Result now = motion.now();
            List<Hit> thin = now.trace(at(0, 0.6, 0), at(10, 0.6, 0));
            assertThat(thin).extracting(Hit::id).containsExactly("crate", "1");
            assertThat(thin.get(0).fraction()).isCloseTo((5.6 - Math.sqrt(2)) / 10, within(1e-9));
            assertThat(thin.get(0).normal().y()).isCloseTo(Math.sqrt(0.5), within(1e-9));
            assertThat(thin.get(1).point().x()).isCloseTo(1e4 + 8.2, within(1e-8));

            Hit rod = now.sweep(at(0, 0, 0), at(10, 0, 0), 0.5).get(0);
            assertThat(rod.kind()).isEqualTo(Hit.Kind.BOND);
            assertThat(rod.fraction()).isCloseTo(0.16, within(1e-9));
            assertThat(rod.point().y()).isCloseTo(0.3, within(1e-9));

            Hit sheet = now.trace(at(0.3, 0.1, 5), at(0.1, 0.2, 1)).get(0);
            assertThat(sheet.id()).isEqualTo("sheet");
            assertThat(sheet.normal().z()).isCloseTo(1, within(1e-9));
            assertThat(sheet.fraction()).isCloseTo(0.5, within(1e-9));

            Hit inside = now.sweep(at(9, 0, 0.75), at(9, 0, 9), 0.1).get(0);
            assertThat(inside.depth()).isCloseTo(0.35, within(1e-9));
            assertThat(inside.fraction()).isZero();
        }
    }

    @Test
    void anImpulseMovesABodyByItsMass() throws IOException {
        try (Motion motion = scene()) {
            motion.advanceTo(1);
            motion.applyImpulse("crate", new Vector3(0, 0, -6), at(5.5, 0, 0));
            motion.applyImpulse("sheet", new Vector3(0, 0, 9), at(0.5, 0, 3));
            Result later = motion.now();
            assertThat(later.bodyVelocity("crate").z()).isCloseTo(-2, within(1e-9));
            assertThat(later.bodyVelocity("sheet").z()).isCloseTo(1, within(1e-9));
            assertThat(motion.advanceTo(later.time() + motion.step())
                            .bodyPosition("crate")
                            .z())
                    .isCloseTo(-2 * motion.step(), within(1e-9));
        }
    }
}
