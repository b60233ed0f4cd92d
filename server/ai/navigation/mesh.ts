import * as navcat from "navcat";

const CELL_METRES = 0.08;
const CELL_HEIGHT_METRES = 0.1;
/** Half a walker's width: three cells. */
const CLEARANCE_CELLS = 3;
const HEADROOM_CELLS = 18;
const CLIMB_CELLS = 1;
const STEEPEST_DEGREES = 45;
const REGION_CELLS = { least: 40, mergedBelow: 400 };
const MOST_CONTOUR_ERROR_CELLS = 1.1;
const MOST_CORNERS = 6;
/** The floor is flat, but navcat 0.4 never returns when the distance is 0. */
const DETAIL = { distance: 2, error: 1 };

/** Recast's stages, from triangles to a mesh of one tile. It yields between them: at once, they would stall rooms. */
export function* meshOf(positions: number[], indices: number[]): Generator<void, navcat.NavMesh> {
  const context = navcat.BuildContext.create();
  const areas = new Uint8Array(indices.length / 3);
  navcat.markWalkableTriangles(positions, indices, areas, STEEPEST_DEGREES);
  const box = navcat.calculateMeshBounds([0, 0, 0, 0, 0, 0], positions, indices);
  const [columns, rows] = navcat.calculateGridSize([0, 0], box, CELL_METRES);
  const solid = navcat.createHeightfield(columns, rows, box, CELL_METRES, CELL_HEIGHT_METRES);
  navcat.rasterizeTriangles(context, solid, positions, indices, areas, CLIMB_CELLS);
  yield;
  navcat.filterLowHangingWalkableObstacles(solid, CLIMB_CELLS);
  navcat.filterLedgeSpans(solid, HEADROOM_CELLS, CLIMB_CELLS);
  navcat.filterWalkableLowHeightSpans(solid, HEADROOM_CELLS);
  yield;
  const open = navcat.buildCompactHeightfield(context, HEADROOM_CELLS, CLIMB_CELLS, solid);
  yield;
  navcat.erodeWalkableArea(CLEARANCE_CELLS, open);
  yield;
  navcat.buildDistanceField(open);
  yield;
  navcat.buildRegions(context, open, 0, REGION_CELLS.least, REGION_CELLS.mergedBelow);
  yield;
  const walls = navcat.ContourBuildFlags.CONTOUR_TESS_WALL_EDGES;
  const contours = navcat.buildContours(context, open, MOST_CONTOUR_ERROR_CELLS, 0, walls);
  const polygons = navcat.buildPolyMesh(context, contours, MOST_CORNERS);
  // All that is left is plain ground, which queries know as area 0 with a flag set.
  polygons.areas.fill(0);
  polygons.flags.fill(1);
  yield;
  const detail = navcat.buildPolyMeshDetail(context, polygons, open, DETAIL.distance, DETAIL.error);
  yield;

  const { bounds } = polygons;
  const mesh = navcat.createNavMesh();
  mesh.origin = [bounds[0], bounds[1], bounds[2]];
  mesh.tileWidth = bounds[3] - bounds[0];
  mesh.tileHeight = bounds[5] - bounds[2];
  const { vertices, polys } = navcat.polyMeshToTilePolys(polygons);
  const tile = navcat.buildTile({
    ...{ bounds, vertices, polys, tileX: 0, tileY: 0, tileLayer: 0 },
    ...navcat.polyMeshDetailToTileDetailMesh(polys, detail),
    cellSize: CELL_METRES,
    cellHeight: CELL_HEIGHT_METRES,
    walkableHeight: HEADROOM_CELLS * CELL_HEIGHT_METRES,
    walkableRadius: CLEARANCE_CELLS * CELL_METRES,
    walkableClimb: CLIMB_CELLS * CELL_HEIGHT_METRES,
  });
  navcat.addTile(mesh, tile);
  return mesh;
}
