// A GCC plugin that skips the sh_treg_combine passes. Their source declares as `int` two
// predicates that return `bool`, so some builds of GCC read garbage and delete comparisons.
// No command-line option turns these passes off.

#include <gcc-plugin.h>
#include <tree-pass.h>

int plugin_is_GPL_compatible;

static void close_gate(void *gate, void *)
{
    if (current_pass->name && strstr(current_pass->name, "sh_treg_combine"))
        *static_cast<bool *>(gate) = false;
}

int plugin_init(plugin_name_args *plugin, plugin_gcc_version *)
{
    register_callback(plugin->base_name, PLUGIN_OVERRIDE_GATE, close_gate, nullptr);
    return 0;
}
