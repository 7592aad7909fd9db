# The modules, from the lowest up, and the modules that each uses. A module may include the headers
# of those, and of whatever they use in turn. check_includes.cmake refuses any other.
set(modules core engine reason generate play store text menu turn agent picture line ui term app)

set(core_uses "")
set(engine_uses core)
set(reason_uses core) # and not engine, so that the advisor cannot see the cave
set(generate_uses engine reason)
set(play_uses generate)
set(store_uses play)
set(text_uses play)
set(menu_uses text)
set(turn_uses text store)
set(agent_uses text)
set(picture_uses text)
set(line_uses turn menu)
set(ui_uses turn menu picture)
set(term_uses ui)
set(app_uses agent line term)
