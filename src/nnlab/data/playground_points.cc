#include "nnlab/data/playground_points.h"

#include <numbers>

namespace nnlab {
namespace {

using std::numbers::pi;

constexpr size_t kPerClass = 250;

double Length(double a, double b) { return std::sqrt(a * a + b * b); }
double ClassOf(bool positive) { return positive ? 0 : 1; }

// But for the spiral, noise moves the place where the label is read, and not the point.
Point Blurred(Point point, double reach, double noise, PlaygroundStream& random) {
  point.x += Uniform(random, -reach, reach) * noise;
  point.y += Uniform(random, -reach, reach) * noise;
  return point;
}

Point Circle(size_t index, double noise, PlaygroundStream& random) {
  const double radius = index < kPerClass ? Uniform(random, 0, 2.5) : Uniform(random, 3.5, 5);
  const double angle = Uniform(random, 0, 2 * pi);
  Point point = {radius * Sin(angle), radius * Cos(angle)};
  const Point read = Blurred(point, 5, noise, random);
  point.target = ClassOf(Length(read.x, read.y) < 2.5);
  return point;
}

Point Xor(double noise, PlaygroundStream& random) {
  const auto off_axis = [&] {
    const double value = Uniform(random, -5, 5);
    return value + (value > 0 ? 0.3 : -0.3);
  };
  Point point = {off_axis(), off_axis()};
  const Point read = Blurred(point, 5, noise, random);
  point.target = ClassOf(read.x * read.y >= 0);
  return point;
}

Point Gauss(size_t index, double noise, PlaygroundStream& random) {
  const double blend = noise / 0.5;
  const double deviation = std::sqrt(0.5 * (1 - blend) + 4 * blend);
  const double mean = index < kPerClass ? 2 : -2;
  return {mean + deviation * StandardNormal(random), mean + deviation * StandardNormal(random),
          ClassOf(index < kPerClass)};
}

std::vector<Point> SpiralArms() {
  std::vector<Point> arms;
  for (size_t index = 0; index < 2 * kPerClass; ++index) {
    const auto step = static_cast<double>(index % kPerClass);
    const double radius = step / kPerClass * 5;
    const double angle = 1.75 * step / kPerClass * 2 * pi + (index < kPerClass ? 0 : pi);
    arms.push_back({radius * Sin(angle), radius * Cos(angle), ClassOf(index < kPerClass)});
  }
  return arms;
}

Point Spiral(size_t index, double noise, PlaygroundStream& random) {
  static const std::vector<Point> kArms = SpiralArms();
  return Blurred(kArms[index], 1, noise, random);
}

double Plane(const Point& at) {
  const double blend = (at.x + at.y + 10) / 20;
  return -(1 - blend) + blend;
}

double Bumps(const Point& at) {
  constexpr std::array<Point, 6> kPeaks = {
      {{-4, 2.5, 1}, {0, 2.5, -1}, {4, 2.5, 1}, {-4, -2.5, -1}, {0, -2.5, 1}, {4, -2.5, -1}}};
  double height = 0;
  for (const Point& peak : kPeaks) {
    const double bump = peak.target * (1 - std::min(1.0, Length(at.x - peak.x, at.y - peak.y) / 2));
    if (std::abs(bump) > std::abs(height)) height = bump;
  }
  return height;
}

Point Surface(RegressionData surface, double noise, PlaygroundStream& random) {
  Point point = {Uniform(random, -6, 6), Uniform(random, -6, 6)};
  const Point read = Blurred(point, 6, noise, random);
  point.target = surface == RegressionData::kPlane ? Plane(read) : Bumps(read);
  return point;
}

Point Draw(const Setup& setup, size_t index, PlaygroundStream& random) {
  const double noise = setup.noise_percent / 100;
  if (setup.problem == Problem::kRegression) return Surface(setup.regression_data, noise, random);
  switch (setup.playground_data) {
    case PlaygroundData::kCircle:
      return Circle(index, noise, random);
    case PlaygroundData::kXor:
      return Xor(noise, random);
    case PlaygroundData::kGauss:
      return Gauss(index, noise, random);
    case PlaygroundData::kSpiral:
      break;
  }
  return Spiral(index, noise, random);
}

}  // namespace

size_t PlaygroundPointCount(Problem problem) {
  return problem == Problem::kRegression ? 1200 : 2 * kPerClass;
}

std::vector<Point> PlaygroundPoints(const Setup& setup, PlaygroundStream& random) {
  std::vector<Point> points(PlaygroundPointCount(setup.problem));
  for (size_t index = 0; index < points.size(); ++index) points[index] = Draw(setup, index, random);
  return points;
}

}  // namespace nnlab
