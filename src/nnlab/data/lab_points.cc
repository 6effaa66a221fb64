#include "nnlab/data/lab_points.h"

#include <numbers>

namespace nnlab {
namespace {

using std::numbers::pi;

constexpr int kPointCount = 180;

Point Polar(double radius, double angle, int label) {
  return {radius * Cos(angle), radius * Sin(angle), static_cast<double>(label)};
}

// Moves a point along each axis by the sum of `draws` draws from [-reach, reach].
Point Jittered(Point point, double reach, int draws, Stream& random) {
  for (double* axis : {&point.x, &point.y}) {
    for (int draw = 0; draw < draws; ++draw) *axis += Uniform(random, -reach, reach);
  }
  return point;
}

// How far along its class a point lies, from 0 to 1, when the classes take turns.
double Along(int index, int classes) {
  const int place = index / classes;
  const int last_place = kPointCount / classes - 1;
  return static_cast<double>(place) / last_place;
}

Point Arms(int index, int arms, double sweep, Stream& random) {
  const double along = Along(index, arms);
  const int arm = index % arms;
  return Jittered(Polar(0.1 + 0.8 * along, sweep * along + 2 * pi * arm / arms, arm), 0.04, 1,
                  random);
}

Point Draw(LabData data, int index, Stream& random) {
  constexpr std::array<Point, 3> kBlobs = {{{-0.55, -0.35, 0}, {0.55, -0.35, 0}, {0, 0.1, 1}}};
  constexpr std::array<Point, 4> kQuadrants = {
      {{0.5, 0.5, 0}, {0.5, -0.5, 1}, {-0.5, -0.5, 0}, {-0.5, 0.5, 1}}};
  const int label = index % 2;
  switch (data) {
    case LabData::kBlobs:
      return Jittered(kBlobs[index % 3], 0.1, 3, random);
    case LabData::kCircles: {
      const double angle = Uniform(random, 0, 2 * pi);
      return Polar((label == 0 ? 0.3 : 0.75) + Uniform(random, -0.12, 0.12), angle, label);
    }
    case LabData::kXor:
      return Jittered(kQuadrants[index % 4], 0.4, 1, random);
    case LabData::kMoons: {
      const Point arc = Polar(0.55, pi * Along(index, 2), label);
      const double side = label == 0 ? 1 : -1;
      return Jittered({side * (arc.x - 0.275), side * (arc.y - 0.1375), arc.target}, 0.08, 1,
                      random);
    }
    case LabData::kSpiral:
      return Arms(index, 2, 2.5 * pi, random);
    case LabData::kPinwheel:
      return Arms(index, 3, 1.25 * pi, random);
    case LabData::kIslands:
      break;
  }
  const int island = index % 5;
  return Jittered(Polar(0.6, pi / 2 + 2 * pi * island / 5, island), 0.12, 3, random);
}

}  // namespace

std::vector<Point> LabPoints(LabData data, Stream& random) {
  std::vector<Point> points(kPointCount);
  for (int index = 0; index < kPointCount; ++index) points[index] = Draw(data, index, random);
  return points;
}

}  // namespace nnlab
