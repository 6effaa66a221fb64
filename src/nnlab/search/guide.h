// A guess at what each value of each dial adds to a setup's score, from the setups tried so far.
// It is a Bayesian linear regression, and drawing the effects from its posterior (Thompson, 1933)
// sends the search both where things went well and where little is known.
#pragma once

#include <vector>

#include "nnlab/search/space.h"

namespace nnlab {

struct Observation {
  const Position* position;
  double score = 0;
  double weight = 0;
};

// For each dial, the effect of each value.
struct Effects {
  std::vector<std::vector<double>> of;
  double At(const Position& position) const;
};

class Guide {
 public:
  Guide(const Space& space, const std::vector<Observation>& observations);
  Effects Draw(Stream& random) const;

 private:
  std::vector<size_t> TermsAt(const Position& position) const;
  double& Factor(size_t row, size_t column) { return factor_[row * terms_ + column]; }
  double Factor(size_t row, size_t column) const { return factor_[row * terms_ + column]; }

  const Space& space_;
  size_t terms_ = 1;            // A constant, and one for each value of each dial.
  std::vector<double> factor_;  // L, where L Lᵀ = XᵀWX + λI.
  std::vector<double> half_;    // L⁻¹ XᵀWy.
};

}  // namespace nnlab
