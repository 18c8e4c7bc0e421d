// One process, so that all the tests share one browser.
import "./play.ts";
import "./thinking.ts";
import "./saving.ts";
import "./tabs.ts";
import "./model.ts";
import "./starts.ts";
import "./clocks.ts";
import "./ratings.ts";
import "./restore.ts";
import "./history.ts";
import "./archive.ts";
import "./library.ts";
import "./data.ts";
import "./ending.ts";
import "./screen.ts";
import "./layout.ts";
import "./phone.ts";
import "./native.ts";
import "./records.ts";
import "./coach.ts";
import "./puzzles.ts";
import "./review.ts";
import "./variations.ts";
import "./editor.ts";
import "./openings.ts";
import { runScenarios } from "./harness.ts";

runScenarios();
