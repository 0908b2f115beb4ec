// The build puts this first on every page but the game's, so that those never wait for a figure.
import paths from "virtual:icon-paths";
import designer from "virtual:icon-paths/designer";
import later from "virtual:icon-paths/later";

Object.assign(paths, later, designer);
