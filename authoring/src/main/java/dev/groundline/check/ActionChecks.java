package dev.groundline.check;

import dev.groundline.format.Words;
import dev.groundline.scene.Condition;
import dev.groundline.scene.Effect;
import dev.groundline.scene.Hotspot;
import dev.groundline.scene.Scene;
import dev.groundline.scene.ScriptSource;
import dev.groundline.world.PlacedProp;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Finds the hotspots and actions that can never run, or never do anything, from the scene's script alone. */
final class ActionChecks {
    private final Scene scene;
    private final CheckContext project;
    private final CheckReport report;
    private final Set<String> carried;
    private final List<PlacedProp> props;
    private final FlowChecks flow;

    /** The start hotspots so far that always leave the scene. */
    private final List<Hotspot> openingExits = new ArrayList<>();

    private ActionChecks(Scene scene, List<PlacedProp> props, CheckContext project, CheckReport report) {
        this.scene = scene;
        this.project = project;
        this.report = report;
        this.props = props;
        carried = Set.copyOf(StoryMap.propsCarriedIn(scene));
        flow = new FlowChecks(report, this::effect);
    }

    static void check(Scene scene, List<PlacedProp> props, CheckContext project, CheckReport report) {
        ActionChecks checks = new ActionChecks(scene, props, project, report);
        for (int i = 0; i < scene.hotspots().size(); i++) {
            Hotspot hotspot = scene.hotspots().get(i);
            // A condition that contradicts itself is reported where it stands.
            if (!report.hasErrorIn("/hotspots/" + i) && FlagChecks.contradiction(hotspot.when()) == null) {
                checks.hotspot(hotspot, hotspot.script(i), "/hotspots/" + i);
            }
        }
    }

    private void hotspot(Hotspot hotspot, ScriptSource script, String pointer) {
        String name = "The hotspot " + Words.quote(hotspot.id());
        if (hotspot.on() == Hotspot.Trigger.ENTER) {
            needsPlayer(pointer, name + " runs when the player walks in");
        } else if (hotspot.walkTo() != null) {
            needsPlayer(pointer + "/walkTo", name + " sends the player somewhere first");
        }
        if (hotspot.item() != null && hotspot.on() != Hotspot.Trigger.CLICK) {
            report.add(
                    ProblemCode.DEAD_ACTION,
                    pointer + "/item",
                    "Items are used by clicking, so this does nothing here. Run the hotspot on a click, or test for the item with {\"has\": ...}.");
        }
        if (hotspot.walkUp() != null
                && (hotspot.walkTo() != null || (hotspot.actor() == null && hotspot.prop() == null))) {
            report.add(
                    ProblemCode.DEAD_ACTION,
                    pointer + "/walkUp",
                    "This does nothing. It needs an \"actor\" or a \"prop\" to walk up to, and no \"walkTo\".");
        }
        boolean opens = hotspot.on() == Hotspot.Trigger.START;
        for (Hotspot exit : opens ? openingExits : List.<Hotspot>of()) {
            if (hotspot.when().terms().containsAll(exit.when().terms())) {
                String message = name + " never runs, since " + Words.quote(exit.id())
                        + " comes first and leaves the scene. List it earlier, or remove it.";
                report.add(ProblemCode.DEAD_ACTION, pointer, message);
                return;
            }
        }
        // A start hotspot's condition is read before earlier ones run, so it may no longer hold.
        if (flow.alwaysLeaves(
                        opens
                                ? new ScriptSource(script.name(), script.pointer(), Condition.ALWAYS, script.actions())
                                : script)
                && opens) {
            openingExits.add(hotspot);
        }
    }

    private void effect(Effect effect, String pointer) {
        if (isForThePlayer(effect)) {
            needsPlayer(pointer, "This action is for the player");
        }
        if (effect instanceof Effect.Drop drop
                && !carried.contains(drop.prop())
                && !project.storyAround(report.file()).isCarriedBefore(report.file(), drop.prop())) {
            String message = "This action does nothing, since nothing picks up " + Words.quote(drop.prop())
                    + ". Add a \"carry\" action for it.";
            report.add(ProblemCode.DEAD_ACTION, pointer, message);
        } else if (effect instanceof Effect.Animate animate
                && props.stream()
                        .anyMatch(prop -> prop.id().equals(animate.prop())
                                && prop.sprite().cycleTicks() == 0
                                && !prop.sprite().isPlaceholder())) {
            report.add(
                    ProblemCode.DEAD_ACTION,
                    pointer,
                    "This action does nothing, since " + Words.quote(animate.prop())
                            + " has no animation. Give it \"frames\", an \"fps\" above 0, and \"loop\": false.");
        } else if (effect instanceof Effect.Follow follow
                && follow.leader().equals(follow.actor() == null ? scene.playerId() : follow.actor())) {
            report.add(
                    ProblemCode.DEAD_ACTION,
                    pointer,
                    "This has " + Words.quote(follow.leader())
                            + " follow itself. Name the one that follows as \"actor\".");
        }
    }

    private static boolean isForThePlayer(Effect effect) {
        return (effect instanceof Effect.WalkTo walk && walk.actor() == null)
                || (effect instanceof Effect.Follow follow && follow.actor() == null)
                || (effect instanceof Effect.Face face && face.actor() == null)
                || (effect instanceof Effect.Play play && play.actor() == null)
                || (effect instanceof Effect.Carry carry && carry.actor() == null);
    }

    private void needsPlayer(String pointer, String need) {
        if (scene.playerId() == null && !report.isDamaged("/actors")) {
            report.add(ProblemCode.NO_PLAYER, pointer, need + ", but the scene has no actor. Add one.");
        }
    }
}
