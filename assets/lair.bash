# Bash completion for lair.
# shellcheck shell=bash

_lair() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local games="monsters wumpus" command="" game="" word offer
    local screen="--plain --keys --ascii --no-color"
    local cave="--seed --size --hazards --fair --grade"

    # Bash splits --keys=vi into three words.
    if [[ $current == = ]]; then
        current=""
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        case $word in
        monsters | wumpus) game=$word command=${command:-play} ;;
        resume | review | scores | generate | odds | autoplay) command=${command:-$word} ;;
        esac
    done

    case $command in
    "") offer="$games resume review scores generate odds autoplay $screen --no-world-file --version" ;;
    play) offer="$cave --descent --daily --world --no-world-file $screen" ;;
    resume) offer="$screen --no-world-file" ;;
    review) offer=$screen ;;
    generate) offer="$cave --descent --daily --count" ;;
    odds) offer="--world --moves" ;;
    autoplay) offer="$cave --count --all" ;;
    esac
    [[ $game != wumpus ]] || offer+=" --arrow"
    [[ $command != @(generate|odds|autoplay) || -n $game ]] || offer=$games
    offer+=" --help"

    case $previous in
    --arrow) offer="line adjacent" ;;
    --keys) offer="own wasd vi" ;;
    --seed | --size | --hazards | --grade | --count | --moves) offer="" ;;
    *)
        if [[ $previous == --world || ($command == review && $current != -*) ]]; then
            compopt -o filenames 2>/dev/null
            mapfile -t COMPREPLY < <(compgen -f -- "$current")
            return
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$offer" -- "$current")
}

complete -F _lair lair
