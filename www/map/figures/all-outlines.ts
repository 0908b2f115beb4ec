// The build puts this first on every page but the game's, so that those never wait for a figure.
import rest from "virtual:icon-paths/rest";
import { addTheRest } from "./outlines.ts";

addTheRest(rest);
