import type { VNode } from "preact";
import type { Game } from "../../controller/game.ts";
import { say } from "../../page-content.ts";
import { Panel } from "../widgets/panel.tsx";

/** The "How to play" panel. */
export function HelpPanel({ game }: { game: Game }): VNode {
  const chapters = [
    {
      title: say("help_controls"),
      topics: [
        [say("help_tap"), say("help_tap_text")],
        [say("help_swipe"), say("help_swipe_text")],
        [say("help_hold"), say("help_hold_text")],
        [say("help_pinch"), say("help_pinch_text")],
        [say("explore"), say("help_explore_text")],
        [say("journal"), say("help_journal_text")],
        [say("text_mode"), say("help_text_mode_text")],
      ],
    },
    {
      title: say("help_fights"),
      topics: [
        [say("help_marks"), say("help_marks_text")],
        [say("help_bars"), say("help_bars_text")],
        [say("moves"), say("help_moves_text")],
        [say("stamina"), say("help_stamina_text")],
        [say("help_groups"), say("help_groups_text")],
        [say("help_guardians"), say("help_guardians_text")],
        [`${say("hush")}, ${say("blaze")}`, say("help_power_text")],
        [say("help_senses"), say("help_senses_text")],
        [say("help_flight"), say("help_flight_text")],
        [say("help_elements"), say("help_elements_text")],
      ],
    },
    {
      title: say("help_caves"),
      topics: [
        [say("help_puzzles"), say("help_puzzles_text")],
        [say("help_ways"), say("help_ways_text")],
        [say("help_sites"), say("help_sites_text")],
        [say("help_cues"), say("help_cues_text")],
        [say("craft"), say("help_craft_text")],
        [say("help_wear"), say("help_wear_text")],
        [say("glow"), say("help_glow_text")],
      ],
    },
    {
      title: say("help_building"),
      topics: [
        [say("artifacts"), say("help_artifacts_text")],
        [say("themes"), say("help_themes_text")],
        [say("help_breaking"), say("help_breaking_text")],
        [say("help_curses"), say("help_curses_text")],
        [say("home"), say("help_home_text")],
        [say("house"), say("help_house_text")],
        [say("build"), say("help_build_text")],
      ],
    },
    {
      title: say("help_people"),
      topics: [
        [say("help_camps"), say("help_camps_text")],
        [say("help_cannons"), say("help_cannons_text")],
        [say("help_waystations"), say("help_waystations_text")],
        [say("barter"), say("help_barter_text")],
        [say("help_company"), say("help_company_text")],
      ],
    },
    {
      title: say("help_runs"),
      topics: [
        [say("help_origins"), say("help_origins_text")],
        [say("feats"), say("help_feats_text")],
        [say("short_descent"), say("help_short_text")],
      ],
    },
  ];
  return (
    <Panel game={game} title={say("how_to_play")}>
      <p>{say("help_aim")}</p>
      {!game.launch.dungeon && (
        <button type="button" aria-keyshortcuts="T" onClick={() => game.runs.startTutorial()}>
          {say("play_tutorial")}
        </button>
      )}
      {chapters.map(({ title, topics }, index) => (
        <details key={title} open={index === 0}>
          <summary>{title}</summary>
          <dl class="topics">
            {topics.map(([topic, text]) => (
              <div key={topic}>
                <dt>{topic}</dt>
                <dd>{text}</dd>
              </div>
            ))}
          </dl>
        </details>
      ))}
      <details>
        <summary>{say("help_keyboard")}</summary>
        <p>{say("help_keyboard_text")}</p>
        <p>{say("help_puzzle_keys")}</p>
        <p>{say("help_house_keys")}</p>
        <p>{say("help_people_keys")}</p>
      </details>
    </Panel>
  );
}
