#include "nnlab/search/guide.h"

namespace nnlab {
namespace {

constexpr double kRidge = 0.3;
constexpr double kScoreDeviation = 0.35;  // Of an observation of weight 1.

}  // namespace

double Effects::At(const Position& position) const {
  double sum = 0;
  for (size_t dial = 0; dial < of.size(); ++dial) sum += of[dial][position[dial]];
  return sum;
}

// An ordered dial has a term for each step up to its value, so that near values have near effects.
std::vector<size_t> Guide::TermsAt(const Position& position) const {
  std::vector<size_t> terms = {0};
  size_t first = 1;
  for (size_t place = 0; place < position.size(); ++place) {
    const Dial& dial = space_.dials()[place];
    for (size_t value = dial.ordered ? 0 : position[place]; value <= position[place]; ++value) {
      terms.push_back(first + value);
    }
    first += dial.values.size();
  }
  return terms;
}

Guide::Guide(const Space& space, const std::vector<Observation>& observations) : space_(space) {
  for (const Dial& dial : space.dials()) terms_ += dial.values.size();
  factor_.resize(terms_ * terms_);
  half_.resize(terms_);
  for (const Observation& observation : observations) {
    const std::vector<size_t> terms = TermsAt(*observation.position);
    for (size_t place = 0; place < terms.size(); ++place) {
      half_[terms[place]] += observation.weight * observation.score;
      for (size_t other = 0; other <= place; ++other) {
        Factor(terms[place], terms[other]) += observation.weight;
      }
    }
  }
  // Cholesky's factorization in place, with the forward substitution alongside.
  for (size_t row = 0; row < terms_; ++row) {
    Factor(row, row) += kRidge;
    for (size_t column = 0; column <= row; ++column) {
      double rest = Factor(row, column);
      for (size_t inner = 0; inner < column; ++inner)
        rest -= Factor(row, inner) * Factor(column, inner);
      Factor(row, column) = column == row ? std::sqrt(rest) : rest / Factor(column, column);
      if (column < row) half_[row] -= Factor(row, column) * half_[column];
    }
    half_[row] /= Factor(row, row);
  }
}

// Solving Lᵀw = L⁻¹XᵀWy + σz gives the posterior's mean and covariance.
Effects Guide::Draw(Stream& random) const {
  std::vector<double> weights(terms_);
  for (size_t row = terms_; row-- > 0;) {
    double rest = half_[row] + kScoreDeviation * StandardNormal(random);
    for (size_t later = row + 1; later < terms_; ++later)
      rest -= Factor(later, row) * weights[later];
    weights[row] = rest / Factor(row, row);
  }
  Effects effects;
  size_t term = 1;
  for (const Dial& dial : space_.dials()) {
    std::vector<double>& values = effects.of.emplace_back();
    for (size_t value = 0; value < dial.values.size(); ++value) {
      values.push_back(weights[term++] + (dial.ordered && value > 0 ? values.back() : 0));
    }
  }
  return effects;
}

}  // namespace nnlab
