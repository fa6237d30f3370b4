package longeron.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The materials and sections of a structure being built. A name whose definition is faulty stays known, so that
 * what uses it draws no further fault.
 */
final class Catalogue {
    private record BarDraft(Place place, String name, String material, double area) {}

    private final Faults faults;
    private final Map<String, Place> materialPlaces = new LinkedHashMap<>();
    private final Map<String, Place> sectionPlaces = new LinkedHashMap<>();
    private final Map<String, Material> materials = new LinkedHashMap<>();
    private final Map<String, Section> sections = new HashMap<>();
    private final List<BarDraft> bars = new ArrayList<>();

    Catalogue(Faults faults) {
        this.faults = faults;
    }

    void material(Place place, String name, double young, double density) {
        String owner = "material " + Words.quote(name);
        boolean fresh = declareMaterial(place, name);
        boolean stiff = faults.require(place, owner, "young", young, Range.POSITIVE);
        if (faults.require(place, owner, "density", density, Range.NOT_NEGATIVE) && stiff && fresh) {
            materials.put(name, new Material(name, young, density));
        }
    }

    void bar(Place place, String name, String material, double area) {
        faults.require(place, "section " + Words.quote(name), "area", area, Range.POSITIVE);
        if (declareSection(place, name)) {
            bars.add(new BarDraft(place, name, material, area));
        }
    }

    void spring(Place place, String name, double stiffness, @Nullable Double compression) {
        boolean fresh = declareSection(place, name);
        String owner = "section " + Words.quote(name);
        boolean sound =
                compression == null || faults.require(place, owner, "compression", compression, Range.NOT_NEGATIVE);
        if (faults.require(place, owner, "stiffness", stiffness, Range.POSITIVE) && sound && fresh) {
            sections.put(name, new Section.Spring(name, stiffness, compression == null ? stiffness : compression));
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
                sections.put(bar.name, new Section.Bar(bar.name, material, bar.area));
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
