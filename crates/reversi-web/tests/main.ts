// One process, so that all the tests share one browser.
import "./play.ts";
import "./thinking.ts";
import "./saving.ts";
import "./screen.ts";
import "./native.ts";
import "./records.ts";
import "./coach.ts";
import { runScenarios } from "./harness.ts";

runScenarios();
