package dev.tickertone.finetune;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PretrainedTest {
  /** The sizes are those of the models' published configurations. */
  @ParameterizedTest
  @CsvSource({"MINI_LM, 6", "BGE, 12", "E5, 12"})
  void everyBlockIsReadWithAllItsMatrices(Pretrained model, int blocks) {
    Weights weights = model.load();

    assertThat(weights.vocabulary()).hasSize(30_522);
    assertThat(weights.width()).isEqualTo(384);
    assertThat(weights.blocks())
        .hasSize(blocks)
        .allSatisfy(
            block -> {
              assertThat(weights.get(block + Weights.KEY + Weights.WEIGHT).rows()).isEqualTo(384);
              assertThat(weights.get(block + Weights.EXPAND + Weights.WEIGHT).rows())
                  .isEqualTo(1536);
            });
  }
}
