// Loads every figure's outline.
// The build adds this to every page but the game's, which fetches them later.
import rest from "virtual:icon-paths/rest";
import { addTheRest } from "./outlines.ts";

addTheRest(rest);
