package longeron.dynamics.opencl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import longeron.Engine;
import longeron.Samples;
import longeron.Shell;
import longeron.dynamics.Backend;
import longeron.dynamics.Device;
import longeron.dynamics.Mechanics;
import longeron.dynamics.Relaxation;
import longeron.dynamics.Snapshot;
import longeron.dynamics.State;
import longeron.model.Precision;
import longeron.model.Structure;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the kernels on Oclgrind's simulated device, which reports races and accesses out of bounds. */
class OclgrindTest {
    @Test
    void kernelsHaveNoRacesAndStayInBounds(@TempDir Path folder) throws IOException {
        Path log = folder.resolve("oclgrind.log");
        // Only as an installed driver: the oclgrind command does not get between JOCL and the real one.
        Files.writeString(folder.resolve("oclgrind.icd"), driver() + "\n");
        Map<String, String> environment = Map.of(
                "OCL_ICD_VENDORS", folder.toString(),
                "OCLGRIND_DATA_RACES", "1",
                "OCLGRIND_UNIFORM_WRITES", "1",
                "OCLGRIND_CHECK_API", "1",
                "OCLGRIND_MAX_WGSIZE", "32",
                "OCLGRIND_LOG", log.toString());

        Shell child = Shell.run(
                folder,
                environment,
                Shell.JAVA,
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                Child.class.getName());

        assertThat(child).isEqualTo(new Shell(0, "Oclgrind Simulator\n"));
        assertThat(log).isEmptyFile();
    }

    private static Path driver() {
        return Stream.of("/usr/lib/oclgrind", "/usr/lib64", "/usr/lib", "/usr/local/lib")
                .map(folder -> Path.of(folder, "liboclgrind-rt-icd.so"))
                .filter(Files::exists)
                .findFirst()
                .orElseThrow(() -> new AssertionError("Oclgrind is not installed."));
    }

    /** Shares even a small structure among several work-items. */
    private record Shared(OpenClDevice device, Sharing sharing) implements Device {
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

    static final class Child {
        private Child() {}

        public static void main(String[] arguments) {
            OpenClDevice device = Engine.openCl();
            System.out.println(device.name());
            Structure spring = Samples.oscillator(1000, 0, 50).build();
            for (Shape shape : Shape.values()) {
                double[] moved = Relaxation.run(spring, spring.loadCase(null), device.withShape(shape), residual -> {})
                        .displacement();
                assertThat(moved[3]).isCloseTo(0.05, within(1e-9));
            }
            // The smaller lattice takes several sub-steps in a launch, the larger a launch for each.
            for (int side : new int[] {4, 6}) {
                Structure foam = Samples.busy(side, 5e-5);
                Snapshot expected = Engine.HOST.runWithPeaks(foam, 5e-5, 3);
                for (Precision precision : Precision.values()) {
                    Device tiles = new Shared(device.withShape(Shape.TILES), new Sharing(side == 4 ? 1 : 2, 4, false));
                    for (Device shape : new Device[] {tiles, device.withShape(Shape.NODES)}) {
                        assertThat(new Engine(shape, precision)
                                        .runWithPeaks(foam, 5e-5, 3)
                                        .forceError(expected))
                                .isLessThan(0.02);
                    }
                }
            }
        }
    }
}
