progress_importing = Importando… { count_games }
progress_importing_puzzles = Importando… { count_puzzles }
progress_importing_chapters = Importando para o repertório…
progress_exporting_chapters = Exportando o repertório…
progress_exporting = Exportando… { count_games }
progress_backing_up = Fazendo backup… { count_games }
progress_restoring = Restaurando… { count_games }

report_exported =
    { $count ->
        [0] { count_games } exportadas.
        [one] { count_games } exportada.
       *[other] { count_games } exportadas.
    }
report_exported_chapters =
    { $count ->
        [0] { count_chapters } exportados.
        [one] { count_chapters } exportado.
       *[other] { count_chapters } exportados.
    }
report_backed_up = Backup feito, com { count_games }, seu histórico, treino, repertórios e ajustes. As partidas excluídas ficaram de fora.
report_all_backed_up = Backup de todos os perfis feito, com { count_games } no total. As partidas e os perfis excluídos ficaram de fora.
report_restored = O histórico, o treino, os repertórios e os ajustes do backup foram mesclados aos seus.
report_deleted =
    { $count ->
        [0] { count_games } excluídas.
        [one] { count_games } excluída.
       *[other] { count_games } excluídas.
    }
report_undeleted =
    { $count ->
        [0] { count_games } recuperadas.
        [one] { count_games } recuperada.
       *[other] { count_games } recuperadas.
    }
report_erased =
    { $count ->
        [0] { count_games } apagadas.
        [one] { count_games } apagada.
       *[other] { count_games } apagadas.
    }
report_puzzles_removed =
    { $count ->
        [0] { count_puzzles } removidos.
        [one] { count_puzzles } removido.
       *[other] { count_puzzles } removidos.
    }
report_log_saved = O log foi salvo.
report_incomplete = O arquivo foi gravado, com { count_games }, mas nem tudo pôde ser lido.

report_on_file = { $name }: { $report }
report_unreadable_file = { $error }.

import_nothing_new = Nada de novo.
import_added =
    { $items ->
        [puzzles]
            { $count ->
                [0] { count_puzzles } adicionados.
                [one] { count_puzzles } adicionado.
               *[other] { count_puzzles } adicionados.
            }
        [chapters]
            { $count ->
                [0] { count_chapters } adicionados.
                [one] { count_chapters } adicionado.
               *[other] { count_chapters } adicionados.
            }
       *[games]
            { $count ->
                [0] { count_games } adicionadas.
                [one] { count_games } adicionada.
               *[other] { count_games } adicionadas.
            }
    }
import_known =
    { $items ->
        [puzzles]
            { $count ->
                [one] { count_puzzles } já estava aqui.
               *[other] { count_puzzles } já estavam aqui.
            }
        [chapters]
            { $count ->
                [one] { count_chapters } já estava aqui.
               *[other] { count_chapters } já estavam aqui.
            }
       *[games]
            { $count ->
                [one] { count_games } já estava aqui.
               *[other] { count_games } já estavam aqui.
            }
    }
import_diverged =
    { $count ->
        [one] { count_games } seguiu outro caminho aqui, então as duas versões foram mantidas, cada uma com suas notas.
       *[other] { count_games } seguiram outro caminho aqui, então as duas versões de cada uma foram mantidas, com suas notas.
    }
import_merged =
    { $items ->
        [chapters] As novidades de { count_chapters } foram somadas ao que já estava aqui.
       *[games]
            { $count ->
                [one] { count_games } já estava aqui e foi atualizada com o que há de novo nas notas, nos lances ou na revisão.
               *[other] { count_games } já estavam aqui e foram atualizadas com o que há de novo nas notas, nos lances ou na revisão.
            }
    }
import_outdated =
    { $count ->
        [one] { count_games } foi editada aqui depois e mantém suas notas mais recentes.
       *[other] { count_games } foram editadas aqui depois e mantêm suas notas mais recentes.
    }
import_left_out =
    { $items ->
        [puzzles] Não foi possível ler { count_puzzles }.
        [chapters] Não foi possível ler { count_chapters }.
       *[games] Não foi possível ler { count_games }.
    }
import_in_doubt =
    { $items ->
        [puzzles]
            { $count ->
                [one] { count_puzzles } pode estar incompleto.
               *[other] { count_puzzles } podem estar incompletos.
            }
        [chapters]
            { $count ->
                [one] { count_chapters } pode estar incompleto.
               *[other] { count_chapters } podem estar incompletos.
            }
       *[games]
            { $count ->
                [one] { count_games } pode estar incompleta.
               *[other] { count_games } podem estar incompletas.
            }
    }
import_stopped = A importação parou antes do fim: { $cause }.

omitted_game = Uma partida foi danificada e se perdeu.
omitted_known_game = Uma partida foi danificada e se perdeu: { $words }.
omitted_file = Não foi possível ler o arquivo com { $file }: { $cause }.
import_fault = { CAPITAL($fault) }
import_more_faults = E mais { NUMBER($count) }.

progress_label = Progresso
import_see_why = Ver o motivo
import_faults = O que ficou de fora
