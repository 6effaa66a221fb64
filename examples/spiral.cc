// Compares two networks on the Playground's spiral, then trains one and labels a point with it.
#include <nnlab/nnlab.h>

#include <array>
#include <iostream>

int main() {
  const nnlab::Lab lab("dataset=spiral&networkShape=8,8&optimizer=adam&learningRate=0.01");
  for (const char* shape : {"2", "8,8"}) {
    double accuracy = 0;
    for (const nnlab::RunScores& run : lab.With("networkShape", shape).Run(16)) {
      accuracy += run.test_accuracy / 16;
    }
    std::cout << "hidden layers " << shape << ": mean test accuracy " << accuracy << "\n";
  }

  const nnlab::TrainedModel model = lab.Train();
  const std::array point = {1.5F, -2.0F};
  std::cout << "output at (1.5, -2): " << model.Predict(point)[0] << "\n";
}
