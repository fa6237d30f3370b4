package longeron.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import longeron.Samples;
import longeron.format.text.Notes;
import longeron.model.BondDraft;
import longeron.model.Bonds;
import longeron.model.InputException;
import longeron.model.Load;
import longeron.model.Nodes;
import longeron.model.Spin;
import longeron.model.Structure;
import longeron.model.StructureBuilder;
import longeron.model.Support;
import longeron.model.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class YamlWriterTest {
    private static final List<String> AWKWARD =
            List.of("", "0", "=", "'=", "a,\"b", "x: y", "- ", "#", "é\\", "null", "[", "*", "😀");

    @TempDir
    Path folder;

    private static Structure random(long seed, int size) {
        Random random = new Random(seed);
        StructureBuilder builder =
                Samples.alloy().spring("no", 5, 2).title("It's \"odd\": #1\n").spin(new Spin(2.5));
        List<String> ids = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            ids.add(AWKWARD.get(random.nextInt(AWKWARD.size())) + i);
            builder.node(ids.get(i), Samples.gaussian(random, 1e4))
                    .mass(random.nextInt(2))
                    .fix("xyz".substring(random.nextInt(4)))
                    .velocity(Samples.gaussian(random, i % 2))
                    .force(Samples.gaussian(random, i % 3));
            if (i > 0) {
                BondDraft bond =
                        builder.bond(ids.get(i), ids.get(random.nextInt(i))).id(ids.get(i));
                switch (random.nextInt(4)) {
                    case 0 -> bond.section("no").restLength(random.nextDouble() + 0.1);
                    case 1 -> bond.section("tube").cable().density(0);
                    case 2 -> bond.section("tube").area(random.nextDouble() + 0.1);
                    default -> bond.young(1 / 3.0).area(2);
                }
            }
        }
        return builder.loadCase("empty")
                .support(Support.of(ids.subList(0, 1), "y")
                        .along(new Vec3(1, 1, 0), new Vec3(-1, 1, 0), Vec3.axis(2))
                        .inCase("skew"))
                .load(new Load.Force(ids.subList(1, 3), Samples.gaussian(random, 1), "1"))
                .gravity(new Vec3(0, 0, -9.81))
                .build();
    }

    private static List<Object> facts(Structure structure) {
        List<Object> facts = new ArrayList<>(List.of(
                structure.title().strip(),
                structure.sections(),
                structure.supports(),
                structure.caseNames(),
                structure.spin()));
        Nodes nodes = structure.nodes();
        for (int i = 0; i < nodes.count(); i++) {
            facts.add(List.of(
                    nodes.id(i),
                    nodes.position(i),
                    structure.mass(i),
                    nodes.fixed(i),
                    nodes.velocity(i).plus(Vec3.ZERO),
                    nodes.force(i).plus(Vec3.ZERO)));
        }
        Bonds bonds = structure.bonds();
        for (int i = 0; i < bonds.count(); i++) {
            facts.add(List.of(
                    bonds.id(i),
                    bonds.a(i),
                    bonds.b(i),
                    bonds.stiffness(i),
                    bonds.pushStiffness(i),
                    bonds.restLength(i)));
        }
        facts.add(List.of(
                structure.loadCase("1").force(2), structure.loadCase("1").acceleration()));
        return facts;
    }

    @ParameterizedTest
    @CsvSource({"1, 5, 1", "2, 60, 1", "3, 200, 1", "4, 20002, 3"})
    void whatWeWriteReadsBackTheSame(long seed, int size, int files) {
        Structure structure = random(seed, size);
        Notes notes = new Notes();

        assertThat(StructureFiles.write(structure, folder.resolve("my truss.yaml"), notes))
                .hasSize(files);

        assertThat(facts(StructureFiles.read(folder.resolve("my truss.yaml")))).isEqualTo(facts(structure));
        assertThat(notes.all()).isEmpty();
        assertThat(folder.toFile().list()).hasSize(files);
    }

    @Test
    void anInputIsNeverReplaced() {
        Path path = folder.resolve("truss.yaml");
        StructureFiles.write(random(1, 5), path, new Notes());

        assertThatThrownBy(() -> StructureFiles.write(StructureFiles.read(path), path, new Notes()))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("would replace the input");
    }
}
