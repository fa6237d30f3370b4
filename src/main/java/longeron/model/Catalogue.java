package longeron.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The materials and sections of a structure being built. A name whose definition is faulty stays known, so that
 * what uses it draws no further fault.
 */
final class Catalogue {
    private record BarDraft(
            Place place, String name, String material, double area, double inertia, double diameter, double wall) {}

    private final Faults faults;
    private final Map<String, Place> materialPlaces = new LinkedHashMap<>();
    private final Map<String, Place> sectionPlaces = new LinkedHashMap<>();
    private final Map<String, Material> materials = new LinkedHashMap<>();
    private final Map<String, Section> sections = new HashMap<>();
    private final List<BarDraft> bars = new ArrayList<>();

    Catalogue(Faults faults) {
        this.faults = faults;
    }

    void material(Place place, Material material) {
        String owner = "material " + Words.quote(material.name());
        long before = faults.count();
        declareMaterial(place, material.name());
        faults.require(place, owner, "young", material.young(), Range.POSITIVE);
        faults.require(place, owner, "density", material.density(), Range.NOT_NEGATIVE);
        faults.require(place, owner, "expansion", material.expansion(), Range.FINITE);
        faults.require(place, owner, "damping", material.damping(), Range.NOT_NEGATIVE);
        if (!Double.isNaN(material.strength())) {
            faults.require(place, owner, "strength", material.strength(), Range.POSITIVE);
        }
        if (material.poisson() <= -1 || material.poisson() > 0.5) {
            faults.add(
                    place,
                    owner + " has poisson " + Words.number(material.poisson())
                            + ", which must be above -1 and at most 0.5.");
        }
        if (faults.count() == before) {
            materials.put(material.name(), material);
        }
    }

    void bar(Place place, String name, String material, double area, double inertia) {
        String owner = "section " + Words.quote(name);
        faults.require(place, owner, "area", area, Range.POSITIVE);
        if (!Double.isNaN(inertia)) {
            faults.require(place, owner, "inertia", inertia, Range.POSITIVE);
        }
        if (declareSection(place, name)) {
            bars.add(new BarDraft(place, name, material, area, inertia, Double.NaN, Double.NaN));
        }
    }

    void tube(Place place, String name, String material, double diameter, double wall) {
        String owner = "section " + Words.quote(name);
        long before = faults.count();
        faults.require(place, owner, "diameter", diameter, Range.POSITIVE);
        faults.require(place, owner, "wall", wall, Range.POSITIVE);
        if (faults.count() == before && wall > diameter / 2) {
            faults.add(
                    place,
                    owner + " has wall " + Words.number(wall) + ", which is more than half its diameter "
                            + Words.number(diameter) + ".");
        }
        // π(D² − d²)/4 and π(D⁴ − d⁴)/64, factored so that a thin wall loses no digits.
        double bore = diameter - 2 * wall;
        double area = Math.PI * wall * (diameter - wall);
        double inertia = area * (diameter * diameter + bore * bore) / 16;
        boolean sound = faults.count() == before && faults.require(place, owner, "inertia", inertia, Range.POSITIVE);
        if (declareSection(place, name)) {
            bars.add(new BarDraft(place, name, material, sound ? area : Double.NaN, inertia, diameter, wall));
        }
    }

    void spring(Place place, String name, double stiffness, @Nullable Double compression, double damper) {
        String owner = "section " + Words.quote(name);
        long before = faults.count();
        declareSection(place, name);
        if (compression != null) {
            faults.require(place, owner, "compression", compression, Range.NOT_NEGATIVE);
        }
        faults.require(place, owner, "stiffness", stiffness, Range.POSITIVE);
        faults.require(place, owner, "damper", damper, Range.NOT_NEGATIVE);
        if (faults.count() == before) {
            sections.put(
                    name, new Section.Spring(name, stiffness, compression == null ? stiffness : compression, damper));
        }
    }

    boolean declareMaterial(Place place, String name) {
        return declare(materialPlaces, place, "material", name);
    }

    boolean declareSection(Place place, String name) {
        return declare(sectionPlaces, place, "section", name);
    }

    /** Joins the sections to their materials, once all are known. */
    void resolve() {
        List<String> known = List.copyOf(materialPlaces.keySet());
        MissingNames missing = new MissingNames(faults, "section", "material", known.size(), known::get);
        for (BarDraft bar : bars) {
            Material material = materials.get(bar.material);
            if (!materialPlaces.containsKey(bar.material)) {
                missing.note(bar.material, bar.place, Words.quote(bar.name));
            } else if (material != null && Range.POSITIVE.holds(bar.area)) {
                sections.put(
                        bar.name, new Section.Bar(bar.name, material, bar.area, bar.inertia, bar.diameter, bar.wall));
            }
        }
        missing.report();
    }

    boolean declaresSection(String name) {
        return sectionPlaces.containsKey(name);
    }

    /** The section of this name, or null if it is unknown or faulty. */
    @Nullable
    Section section(String name) {
        return sections.get(name);
    }

    /** Empty if it is unknown or faulty. */
    Optional<Material> material(String name) {
        return Optional.ofNullable(materials.get(name));
    }

    List<String> materialNames() {
        return List.copyOf(materialPlaces.keySet());
    }

    List<String> sectionNames() {
        return List.copyOf(sectionPlaces.keySet());
    }

    List<Section> sections() {
        return sectionPlaces.keySet().stream().map(sections::get).toList();
    }

    List<Material> materials() {
        return List.copyOf(materials.values());
    }

    private boolean declare(Map<String, Place> places, Place place, String kind, String name) {
        Place earlier = places.putIfAbsent(name, place);
        if (earlier != null) {
            faults.add(place, kind + " " + Words.quote(name) + " " + Draft.definedTwice(earlier, place));
        }
        return earlier == null;
    }
}
