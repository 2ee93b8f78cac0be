"""Writes SmolVLM's weights as the two GGUF files that llama.cpp loads: the language model and the vision encoder.

llama.cpp's own converter needs PyTorch, and conda-forge's package leaves it out.
usage: python convert-smolvlm.py FOLDER
"""

import json
import sys
from pathlib import Path

import gguf
import ml_dtypes  # noqa: F401 (teaches NumPy bfloat16)
import numpy as np
from safetensors.numpy import load_file

folder = Path(sys.argv[1])
config = json.loads((folder / "config.json").read_text())
text, vision = config["text_config"], config["vision_config"]
weights = load_file(folder / "model.safetensors")


def add_tensor(writer, name, values):
    values = values.astype(np.float32)
    if values.ndim == 2 and "position" not in name:
        kind = gguf.GGMLQuantizationType.Q8_0
        writer.add_tensor(name, gguf.quantize(values, kind), raw_dtype=kind)
    else:
        writer.add_tensor(name, values)


def save(writer):
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def interleaved(values, heads):
    """llama.cpp rotates neighbouring rows of a head, where Transformers pairs its two halves."""
    return values.reshape(heads, 2, -1, values.shape[1]).swapaxes(1, 2).reshape(values.shape)


def add_tokenizer(writer):
    tokenizer = json.loads((folder / "tokenizer.json").read_text())
    added = {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    ids = tokenizer["model"]["vocab"] | added
    tokens = sorted(ids, key=ids.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if token in added else gguf.TokenType.NORMAL for token in tokens])
    writer.add_token_merges([" ".join(pair) for pair in tokenizer["model"]["merges"]])
    writer.add_bos_token_id(ids["<|im_start|>"])
    writer.add_eos_token_id(ids["<end_of_utterance>"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(json.loads((folder / "chat_template.json").read_text())["chat_template"])


def write_language_model():
    writer = gguf.GGUFWriter(folder / "model.gguf", "llama")
    writer.add_block_count(text["num_hidden_layers"])
    writer.add_context_length(text["max_position_embeddings"])
    writer.add_embedding_length(text["hidden_size"])
    writer.add_feed_forward_length(text["intermediate_size"])
    writer.add_head_count(text["num_attention_heads"])
    writer.add_head_count_kv(text["num_key_value_heads"])
    writer.add_rope_freq_base(text["rope_theta"])
    writer.add_layer_norm_rms_eps(text["rms_norm_eps"])
    add_tokenizer(writer)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, text["num_hidden_layers"])
    heads = {"q_proj": text["num_attention_heads"], "k_proj": text["num_key_value_heads"]}
    for name, values in weights.items():
        if name.startswith(("model.text_model", "lm_head")):
            count = heads.get(name.split(".")[-2])
            mapped = names.get_name(name.replace("text_model.", ""), try_suffixes=(".weight",))
            add_tensor(writer, mapped, interleaved(values, count) if count else values)
    save(writer)


def write_vision_encoder():
    writer = gguf.GGUFWriter(folder / "vision.gguf", "clip")
    writer.add_clip_has_vision_encoder(True)
    writer.add_clip_projector_type(gguf.VisionProjectorType.IDEFICS3)
    writer.add_vision_projection_dim(text["hidden_size"])
    writer.add_vision_projector_scale_factor(config["scale_factor"])
    writer.add_vision_image_size(vision["image_size"])
    # No tiles. The model's own setting scales a picture up and cuts it into as many as 16, which takes minutes on a CPU.
    writer.add_vision_preproc_image_size(0)
    writer.add_vision_patch_size(vision["patch_size"])
    writer.add_vision_embedding_length(vision["hidden_size"])
    writer.add_vision_feed_forward_length(vision["intermediate_size"])
    writer.add_vision_block_count(vision["num_hidden_layers"])
    writer.add_vision_head_count(vision["num_attention_heads"])
    writer.add_vision_attention_layernorm_eps(vision["layer_norm_eps"])
    writer.add_vision_use_gelu(True)
    writer.add_vision_image_mean([0.5] * 3)
    writer.add_vision_image_std([0.5] * 3)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.MMPROJ, vision["num_hidden_layers"])
    for name, values in weights.items():
        if name.startswith(("model.vision_model", "model.connector")):
            add_tensor(writer, names.get_name(name, try_suffixes=(".weight", ".bias")), values)
    save(writer)


write_language_model()
write_vision_encoder()
